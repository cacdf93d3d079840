<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '@shared/base/seats'
import type { Teams } from '@shared/games/codemaster/state'
import { codemastersOf, opponentsOf, teamOf } from '@shared/games/codemaster/teams'
import { useTurnDraft } from '@renderer/table/panel/match-draft'
import ButtonName from '@renderer/ui/ButtonName.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { play } from './match'
import TeamMark from './TeamMark.vue'

const props = defineProps<{ teams: Teams; names: string[]; fixed?: boolean }>()
const asked = useTurnDraft('promoting', () => false)
const promoting = computed(() => props.fixed || asked.value)

function pick(seat: Seat): void {
  if (promoting.value) void play({ type: 'make-codemaster', seat })
  else void play({ type: 'join-team', seat, team: opponentsOf(teamOf(props.teams, seat)) })
  asked.value = false
}
</script>

<template>
  <h2 class="prompt">
    {{ promoting ? 'Who is to be their team’s Codemaster?' : 'Pick a player to move them across' }}
  </h2>
  <div class="pairs">
    <KeyButton
      v-for="(name, seat) in names"
      :key="seat"
      :hotkey="numberKey(seat + 1)"
      :class="{ leads: codemastersOf(teams).includes(seat) }"
      :title="name"
      @press="pick(seat)"
    >
      <ButtonName :name="name" :among="names"
        ><TeamMark :team="teamOf(teams, seat)" /> <PlayerToken :name="name"
      /></ButtonName>
    </KeyButton>
  </div>
  <div v-if="!fixed" class="pairs">
    <KeyButton hotkey="D" @press="play({ type: 'draw-teams' })">Draw again</KeyButton>
    <KeyButton hotkey="C" :aria-pressed="asked" @press="asked = !asked"> Codemaster </KeyButton>
  </div>
</template>

<style scoped>
.pairs {
  --token: 1.2em;
}

.leads bdi {
  color: var(--accent);
  font-weight: 800;
}
</style>
