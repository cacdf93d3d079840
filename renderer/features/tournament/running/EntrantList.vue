<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { byName } from '@shared/base/text'
import type { EntrantView, TournamentView } from '@shared/protocol/tournaments'
import { isFinalWalkover } from '@shared/tournament/progress'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { membersToName } from '@renderer/ui/team-members'
import { send } from '@renderer/link/commands'
import TeamNamesDialog from '@renderer/features/groups/TeamNamesDialog.vue'
import type { TeamToName } from '@renderer/features/groups/team-naming'
import RulingButton from '@renderer/features/rulings/RulingButton.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { entrantsIn } from './order-of-play'
import NextRoundExcuse from './NextRoundExcuse.vue'
import { useRunning } from './running'

const props = defineProps<{ view: TournamentView }>()
const running = useRunning()
const renaming = shallowRef<EntrantView | null>(null)

const shown = computed(() =>
  props.view.entrants
    .map((entrant, number) => ({ ...entrant, number }))
    .filter(({ number }) => running.isFound(number))
    .sort(byName),
)

/** Once it is over, only a finalist who was given a walkover can turn out to be absent too. */
function canWithdraw(number: number): boolean {
  const { step, heats } = props.view
  return step !== 'finished' || heats.filter(isFinalWalkover).flatMap(entrantsIn).includes(number)
}

function toRename({ id: entrantId, name, players }: EntrantView): TeamToName {
  return {
    name,
    members: players.map((player) => player.name),
    rename: (teamName) =>
      send('entrant.rename', { tournamentId: props.view.id, entrantId, teamName }),
  }
}

function toggle({ id: entrantId, withdrawn }: EntrantView): void {
  void send('entrant.withdraw', { tournamentId: props.view.id, entrantId, withdrawn: !withdrawn })
}
</script>

<template>
  <ul v-if="shown.length > 0" class="box" aria-label="Entrants">
    <li v-for="entrant in shown" :key="entrant.id" class="row">
      <p class="grow">
        <PlayerToken :name="entrant.name" inline /><bdi class="name">{{ entrant.name }}</bdi>
        <span v-if="membersToName(entrant)" class="hint members">
          {{ membersToName(entrant) }}
        </span>
      </p>
      <p class="grow where" :class="{ hint: entrant.withdrawn }">
        {{ running.whereIs(entrant.number) }}
      </p>
      <NextRoundExcuse :view="view" :entrant="entrant" />
      <RulingButton
        class="ruling"
        :aria-label="`Ruling for ${entrant.name}`"
        :subject="{ kind: 'entrant', tournamentId: view.id, entrantId: entrant.id }"
      />
      <KeyButton
        v-if="entrant.players.length > 1"
        :aria-label="`Rename ${entrant.name}`"
        @press="renaming = entrant"
      >
        Rename
      </KeyButton>
      <KeyButton
        v-if="entrant.withdrawn || canWithdraw(entrant.number)"
        :aria-label="`${entrant.withdrawn ? 'Bring back' : 'Drop out'} ${entrant.name}`"
        @press="toggle(entrant)"
      >
        {{ entrant.withdrawn ? 'Bring back' : 'Drop out' }}
      </KeyButton>
    </li>
  </ul>
  <TeamNamesDialog v-if="renaming" :teams="[toRename(renaming)]" @close="renaming = null" />
</template>

<style scoped>
.box {
  padding: 0.2rem 0.8rem;
}

li {
  flex-wrap: wrap;
  padding-block: 0.25rem;
}

li + li {
  border-top: 1px solid var(--raised);
}

li > button {
  width: 6.5rem;
  min-height: 2rem;
}

li > .where {
  flex-grow: 1.6;
}

li > .ruling {
  width: auto;
}

.name {
  font-weight: 600;
}

.members {
  display: block;
}
</style>
