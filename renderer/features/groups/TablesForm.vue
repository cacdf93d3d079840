<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Game } from '@shared/engine/game'
import { attempt, Refusal } from '@shared/base/refusal'
import { splitOf } from '@shared/league/split'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { splitText } from '@renderer/features/tonight/tables/split-text'
import { useNavigation } from '@renderer/table/navigation'
import CountStepper from './CountStepper.vue'
import { useGroups, type GroupGame } from './groups'

const USUAL_SIZE = 6

const props = defineProps<{ asked: GroupGame; game: Game }>()
const groups = useGroups()
const navigation = useNavigation()

const size = ref(props.asked.tableSize ?? Math.min(USUAL_SIZE, props.game.players.max))
const seating = ref(false)
const split = computed(() =>
  attempt(() => splitOf(props.asked.players.length, { size: size.value, game: props.game.id })),
)

async function seat(): Promise<void> {
  seating.value = true
  const { game, players } = props.asked
  const reply = await send('groups.seat', { game, players, size: size.value })
  seating.value = false
  if (reply === undefined) return
  // The room has to see its tables, which a match on the big screen would hide.
  navigation.clearTable()
  navigation.open('tonight')
  groups.close('tables')
}
</script>

<template>
  <div class="row">
    <p v-if="split instanceof Refusal" class="warning grow" role="status">{{ split.message }}</p>
    <p v-else class="prompt grow" role="status">{{ splitText(split) }}</p>
    <CountStepper
      v-model="size"
      v-bind="game.players"
      less="Fewer to a table"
      more="More to a table"
    />
  </div>
  <p class="hint">
    Each table plays a game of its own: with printed cards and the score pad, or in turn on the big
    screen. The tables go to League night, where you can move people and enter results.
  </p>
  <KeyButton
    hotkey="Ctrl Enter"
    primary
    large
    :disabled="seating || split instanceof Refusal"
    @press="seat"
  >
    {{ seating ? 'Seating…' : 'Seat the tables' }}
  </KeyButton>
</template>
