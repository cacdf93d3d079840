<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed, nextTick, ref, toRefs } from 'vue'
import { attempt, parseOrRefuse, Refusal } from '@shared/base/refusal'
import { counted } from '@shared/base/text'
import { titleOf } from '@shared/games/titles'
import { freePlayers, freeSplit } from '@shared/league/free-split'
import type { Named } from '@shared/league/ledger'
import { TABLE_SIZES, tableSizeSchema } from '@shared/league/split'
import type { GameFacts } from '@shared/library/shelf-game'
import { rangeText } from '@shared/library/wording'
import { useRoom } from '@renderer/link/room'
import CheckField from '@renderer/ui/CheckField.vue'
import { useDialogDraft } from '@renderer/link/draft'
import { vFocus } from '@renderer/ui/focus'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { send } from '@renderer/link/commands'
import GameField from '@renderer/features/library/GameField.vue'
import { useShelf } from '@renderer/features/library/shelf'
import { playersStillIn } from '@renderer/features/tournament/seating'
import PlayerName from '@renderer/ui/show/PlayerName.vue'
import { useTonight } from '../tonight'
import { splitText, whereText } from './split-text'

interface Choices {
  size: number
  game: string
  /** Whether those who have not handed in a result are drawn too. */
  everybody: boolean
  sittingOut: Record<string, boolean>
}

const USUAL_SIZE = 4

const props = defineProps<{ round: number }>()
const room = useRoom()
const tonight = useTonight()
const shelf = useShelf()

const { evening } = room
const { draft, close } = useDialogDraft<Choices>(
  `seating ${evening?.session?.id} ${props.round}`,
  {
    size: evening?.tableSize ?? USUAL_SIZE,
    game: titleOf(room.tables.round?.game ?? ''),
    everybody: false,
    sittingOut: {},
  },
  tonight.closeDialog,
)
const { size, game, everybody, sittingOut } = toRefs(draft.value)
const drawing = ref(false)

const isAgain = computed(() => props.round === room.tables.round?.number)
const roomNow = computed(() => ({
  present: tonight.present,
  tables: room.tables.tables,
  pins: room.wishes.pins,
}))
const drawn = computed(() => whoIsFree(everybody.value))
const stillPlaying = computed(() => whoIsFree(true).length - whoIsFree(false).length)
/** Drawn into other games, they would hold up their next heats, so they sit out unless unticked. */
const entered = computed(() => new Set(room.onShow.flatMap(playersStillIn)))
const without = computed(() =>
  drawn.value.map(({ id }) => id).filter((id) => sittingOut.value[id] ?? entered.value.has(id)),
)
const keptBack = computed(() => without.value.filter((id) => entered.value.has(id)).length)
const split = computed(() =>
  attempt(
    () =>
      freeSplit(roomNow.value, {
        round: props.round,
        size: parseOrRefuse(tableSizeSchema, Number(size.value), 'The table size'),
        game: game.value,
        without: without.value,
        everybody: everybody.value,
      }).tables,
  ),
)

/** The box may be wrong, or the venue may have an expansion, so it stops no draw. */
const misfit = computed(() => {
  const { title, players } = shelf.find(game.value) ?? {}
  if (!players || split.value instanceof Refusal) return null
  const allFit = split.value.every(({ size }) => size >= players.fewest && size <= players.most)
  return allFit ? null : `${title} is for ${rangeText(players)}.`
})

function choose(title: string, { players }: Partial<GameFacts> = {}): void {
  game.value = title
  if (!players) return
  size.value = Math.min(players.most, Math.max(players.fewest, Number(size.value)))
  resize(0)
}

function whoIsFree(everybody: boolean): Named[] {
  return freePlayers(roomNow.value, { round: props.round, without: [], everybody })
}

function resize(step: number): void {
  const next = Math.round(Number(size.value)) + step
  size.value = Math.min(TABLE_SIZES.max, Math.max(TABLE_SIZES.min, next))
}

async function draw(): Promise<void> {
  if (drawing.value) return
  drawing.value = true
  // The game's field may be handing over its text on this same key.
  await nextTick()
  const reply = await send('seating.draw', {
    round: props.round,
    size: size.value,
    game: game.value || undefined,
    without: without.value,
    everybody: everybody.value,
  })
  drawing.value = false
  if (reply !== undefined) close()
}

async function takeBack(): Promise<void> {
  if ((await send('seating.cancel', { round: props.round })) !== undefined) close()
}
</script>

<template>
  <ModalDialog :title="`Seat everyone: round ${round}`" @close="tonight.closeDialog">
    <div class="row">
      <label class="grow" for="table-size">Players to a table</label>
      <IconButton :icon="Minus" label="Smaller tables" data-repeats @click="resize(-1)" />
      <input
        id="table-size"
        v-model="size"
        v-focus
        type="number"
        v-bind="TABLE_SIZES"
        @keydown.enter.exact="draw"
      />
      <IconButton :icon="Plus" label="Larger tables" data-repeats @click="resize(1)" />
    </div>
    <GameField
      aria-label="Game"
      placeholder="Game, if all play the same"
      :value="game"
      @pick="choose"
    />
    <CheckField
      v-if="stillPlaying > 0"
      v-model="everybody"
      hint="Their results can still be entered afterwards."
    >
      Also take the {{ counted(stillPlaying, 'player') }} with no result yet
    </CheckField>
    <details v-if="drawn.length > TABLE_SIZES.min || drawn.some(({ id }) => entered.has(id))">
      <summary>
        Sitting out: {{ without.length || 'nobody' }}
        <template v-if="keptBack > 0">({{ keptBack }} still in the tournament)</template>
      </summary>
      <div class="pairs">
        <CheckField
          v-for="{ id, name } in drawn"
          :key="id"
          :model-value="without.includes(id)"
          @update:model-value="sittingOut[id] = $event"
        >
          <PlayerName :name="name" />
        </CheckField>
      </div>
    </details>
    <div role="status">
      <p v-if="split instanceof Refusal" class="warning">{{ split.message }}</p>
      <template v-else>
        <p class="prompt">{{ splitText(split.map((table) => table.size)) }}</p>
        <p v-if="misfit" class="warning">{{ misfit }}</p>
        <p v-if="room.tables.tables.length > 0" class="hint">
          {{ whereText(split, room.tableNames) }}
        </p>
      </template>
    </div>
    <KeyButton
      hotkey="Ctrl Enter"
      primary
      large
      :disabled="drawing || split instanceof Refusal"
      @press="draw"
    >
      {{ drawing ? 'Seating…' : isAgain ? 'Draw again' : 'Draw the tables' }}
    </KeyButton>
    <template v-if="isAgain" #actions>
      <KeyButton @press="takeBack">Take this round back</KeyButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.pairs {
  max-height: 11rem;
  padding: 0.25rem;
  overflow-y: auto;
}
</style>
