<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import type { VenueTable } from '@shared/protocol/tables'
import { useTableClock } from '@renderer/features/extra-time/table-clock'
import { useQueue } from '@renderer/features/queue/queue'
import TableSigns from '@renderer/features/referee-tools/TableSigns.vue'
import GameCover from '@renderer/games/GameCover.vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import { useTonight } from '../tonight'
import { faceOf } from './card-face'
import CardLines from './CardLines.vue'
import { mainAction } from './table-actions'
import { useTableState } from './table-state'
import { timeAtTable, whereShown } from './wording'

const MOST_IN_A_COLUMN = 5

const props = defineProps<{
  table: VenueTable
  now: number
  /** With many tables, each is as low as it can be. */
  dense: boolean
}>()
const room = useRoom()
const tonight = useTonight()
const queue = useQueue()

const state = useTableState(() => props.table.sitting)
const tableClock = useTableClock(() => props.table.id)
const face = computed(() => state.value && faceOf(state.value))
const main = computed(() => mainAction(props.table, state.value))
const asks = computed(() => queue.items[0]?.tableId === props.table.id)

const status = computed(() => {
  const { sitting, seats } = props.table
  if (!sitting) return seats ? `seats ${seats}` : ''
  if (face.value?.status) return face.value.status
  const clock = tableClock.value
  if (!clock) return timeAtTable(props.now - sitting.startedAt)
  if (clock.state === 'over') return 'time is up'
  return clock.state === 'paused' ? 'paused' : `${Math.ceil(clock.seconds / 60)} min left`
})
const note = computed(() => {
  const scores = state.value?.scores
  if (!scores || props.table.sitting?.finished) return face.value?.note
  return whereShown(scores, room.screens)
})

defineExpose({ act: () => main.value.act() })
</script>

<template>
  <article
    class="card"
    :class="{ dense, free: !table.sitting, dealt: table.sitting?.matchId, asks }"
    :aria-label="table.name"
  >
    <header class="row">
      <h3 class="grow">
        <button
          type="button"
          class="row"
          aria-haspopup="dialog"
          :aria-label="`More for ${table.name}`"
          @click="tonight.dialog = { kind: 'table', tableId: table.id }"
        >
          <bdi class="clipped">{{ table.name }}</bdi>
          <Ellipsis />
        </button>
      </h3>
      <p class="status hint" :class="{ reported: state?.report }">{{ status }}</p>
    </header>
    <div class="game row">
      <GameCover v-if="table.sitting?.game" :game="table.sitting.game" />
      <p class="clipped" :class="{ none: !face?.game }" :title="face?.game">
        {{ face ? face.game || 'Game not named' : 'Free' }}
      </p>
    </div>
    <TableSigns v-if="table.sitting" :sitting="table.sitting" :clock="tableClock" />
    <CardLines
      v-if="face"
      :lines="face.lines"
      :paired="face.lines.length > (dense ? 2 : MOST_IN_A_COLUMN)"
    />
    <footer class="row">
      <p class="hint grow" :title="note">{{ note }}</p>
      <KeyButton
        v-if="state?.awaitsDeal && !state.report"
        class="minor"
        @press="tonight.enterResult(state.sitting)"
      >
        Scores
      </KeyButton>
      <KeyButton class="main" :hotkey="numberKey(table.id)" @press="main.act()">
        {{ main.label }}
      </KeyButton>
    </footer>
  </article>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  padding: 0.2rem 0.7rem 0.6rem;
  border-top: 0.35rem solid var(--line);
  border-radius: 0.8rem;
  background: var(--surface);
}

.dealt {
  border-color: #19b394;
}

.asks {
  border-color: var(--attention);
  box-shadow: 0 0 0 2px var(--attention);
}

.reported {
  color: var(--accent);
  font-weight: 700;
}

.free {
  padding-top: 0.45rem;
  border: 2px dashed var(--line);
  background: none;
}

h3 {
  color: var(--muted);
  font-size: 0.9rem;
  font-weight: 500;
}

h3 button {
  gap: 0.3rem;
  max-width: 100%;
  min-height: 1.5rem;
  padding: 0;
  border: 0;
  border-radius: 0.3rem;
  background: none;
  cursor: pointer;
}

h3 button:hover {
  color: var(--text);
}

svg {
  flex: none;
  width: 1.4rem;
  height: 1rem;
  border-radius: 0.3rem;
  background: var(--raised);
}

.status {
  white-space: nowrap;
}

.game {
  margin-bottom: 0.2rem;
  font-size: 1.2rem;
  font-weight: 700;
}

.game-cover {
  width: 2.14em;
  border-radius: 0.25rem;
}

.none {
  color: var(--muted);
  font-weight: 500;
}

footer {
  gap: 0.3rem;
  margin-top: auto;
  padding-top: 0.3rem;
}

/* Two lines at most, which is the height of the button beside it. */
footer p {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
  font-size: 0.85rem;
  line-height: 1.1;
}

footer > .main {
  min-height: 2rem;
  font-weight: 600;
}

.dense {
  padding-bottom: 0.45rem;
}

.dense .game {
  margin-bottom: 0;
  font-size: 1.1rem;
}

@media (pointer: coarse) {
  h3 button,
  footer > .main {
    min-height: 48px;
  }
}
</style>
