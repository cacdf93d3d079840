<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import { titleOf } from '@shared/games/titles'
import type { SeatedTable } from '@shared/protocol/evening'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import { isolated } from '@renderer/ui/wording'
import { useNavigation } from '@renderer/table/navigation'
import { useLeagueNight } from './league-night'
import NameChips from './NameChips.vue'

const props = defineProps<{ table: SeatedTable }>()
const room = useRoom()
const navigation = useNavigation()
const leagueNight = useLeagueNight()

const status = computed(() => {
  const { game, results, matchId } = props.table
  const title = game && isolated(titleOf(game))
  if (matchId) return matchId === room.match?.id ? `${title}, on screen` : `${title}, waiting`
  return [results > 0 ? counted(results, 'result') : 'No result', title].filter(Boolean).join(' · ')
})
</script>

<template>
  <article class="box stack" :aria-label="`Table ${table.number}`">
    <header class="row">
      <h3>Table {{ table.number }}</h3>
      <p class="hint grow clipped" :class="{ live: table.matchId }" :title="status">{{ status }}</p>
    </header>
    <NameChips :players="table.players" class="grow" />
    <div class="row actions">
      <KeyButton
        class="enter"
        :hotkey="numberKey(table.number)"
        :primary="table.results === 0 && !table.matchId"
        @press="leagueNight.enterResult(table)"
      >
        Enter result
      </KeyButton>
      <KeyButton v-if="table.matchId" primary @press="navigation.resume(table.matchId)">
        Resume
      </KeyButton>
      <KeyButton v-else @press="leagueNight.deal(table)">Deal a game</KeyButton>
    </div>
  </article>
</template>

<style scoped>
.box {
  gap: 0.35rem;
  padding: 0.55rem 0.6rem 0.6rem;
}

header {
  align-items: baseline;
}

header p {
  text-align: end;
}

.live {
  color: var(--accent);
  font-weight: 700;
}

.actions {
  flex-wrap: wrap;
  gap: 0.3rem;
}

.actions > button {
  gap: 0.25rem;
  padding-inline: 0.4rem;
  font-size: 0.9rem;
}

.actions > .enter {
  flex: 1 0 auto;
}
</style>
