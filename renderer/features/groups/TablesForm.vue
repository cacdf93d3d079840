<script setup lang="ts">
import { computed, ref } from 'vue'
import { attempt, Refusal } from '@shared/base/refusal'
import { counted } from '@shared/base/text'
import type { Game } from '@shared/engine/game'
import { freeSplit } from '@shared/league/free-split'
import { MOST_LIVE_MATCHES } from '@shared/protocol/tables'
import DeckPicker from '@renderer/features/decks/DeckPicker.vue'
import { splitText } from '@renderer/features/tonight/tables/split-text'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import KeyButton from '@renderer/ui/KeyButton.vue'
import CountStepper from './CountStepper.vue'
import { useGroups, type GroupGame } from './groups'

const USUAL_SIZE = 6

const props = defineProps<{ asked: GroupGame; game: Game }>()
const room = useRoom()
const groups = useGroups()
const navigation = useNavigation()

const size = ref(props.asked.tableSize ?? Math.min(USUAL_SIZE, props.game.players.max))
const seating = ref(false)

/** The group has left any table that it is at by the time that it is drawn. */
const sizes = computed(() => {
  const { game, players } = props.asked
  const ids = new Map(room.players.map(({ id, name }) => [name, id]))
  const present = players.map((name) => ({ id: ids.get(name) ?? name, name }))
  const tables = room.tables.tables.map(({ sitting, ...table }) => ({
    ...table,
    sitting: sitting && { ...sitting, finished: true },
  }))
  const choice = { round: 0, size: size.value, game, without: [], everybody: false }
  return attempt(() =>
    freeSplit({ present, tables, pins: room.wishes.pins }, choice).tables.map((each) => each.size),
  )
})
const count = computed(() => (sizes.value instanceof Refusal ? 0 : sizes.value.length))
const cannotSeat = computed(() => seating.value || count.value === 0)

async function seat({ dealing }: { dealing: boolean }): Promise<void> {
  seating.value = true
  const { game, players, options, deckId } = props.asked
  const isSeated = (await send('groups.seat', { game, players, size: size.value })) !== undefined
  const round = room.tables.round?.number
  // If this is refused they keep their tables, and Tonight offers it again.
  if (isSeated && dealing && round) await send('groups.deal', { round, game, options, deckId })
  seating.value = false
  if (!isSeated) return
  navigation.open('tonight')
  groups.close('tables')
}
</script>

<template>
  <div class="row">
    <p v-if="sizes instanceof Refusal" class="warning grow" role="status">{{ sizes.message }}</p>
    <p v-else class="prompt grow" role="status">{{ splitText(sizes) }}</p>
    <CountStepper
      v-model="size"
      v-bind="game.players"
      less="Fewer to a table"
      more="More to a table"
    />
  </div>
  <p class="hint">
    Each table plays a match of its own, on its tablet or screen, or refereed from here. With
    printed cards, only seat them, and enter their scores on Tonight.
  </p>
  <p v-if="count > MOST_LIVE_MATCHES" class="warning">
    At most {{ MOST_LIVE_MATCHES }} tables can be dealt at once.
  </p>
  <DeckPicker v-if="game.deck && asked.deckId === undefined" />
  <div class="pairs">
    <KeyButton hotkey="S" large :disabled="cannotSeat" @press="seat({ dealing: false })">
      Only seat them
    </KeyButton>
    <KeyButton
      hotkey="Ctrl Enter"
      primary
      large
      :disabled="cannotSeat || count > MOST_LIVE_MATCHES"
      @press="seat({ dealing: true })"
    >
      {{ seating ? 'Seating…' : `Seat and deal at ${counted(count, 'table')}` }}
    </KeyButton>
  </div>
</template>
