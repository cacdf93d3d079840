<script setup lang="ts" generic="Secret">
import { ref, watch } from 'vue'
import type { Seat } from '@shared/base/seats'
import type { MatchView } from '@shared/protocol/matches'
import { onDevice } from '@renderer/link/token'
import KeyButton from '@renderer/ui/KeyButton.vue'
import type { KeyName } from '@renderer/ui/keys'
import { useTable } from '../table'
import NextButton from './NextButton.vue'
import SecretDialog from './SecretDialog.vue'

/**
 * A "pass to ..." button, and the cover that it opens over the whole window. The slot exists only
 * while the secret is held in view, and gets that seat's `secret`. Any move closes the cover.
 * A seat with a phone is not called to the laptop, but may still come, since a phone can die.
 * A table's tablet is not given that seat's secret at all.
 */
const props = defineProps<{
  match: MatchView
  seat: Seat
  /** Who may look: "Ben", or "Ben and Dita". */
  who: string
  /** What they are to do: "Pick your secret friend". */
  task: string
  /** With a key of its own it is a side button with this label, and not the next step. */
  hotkey?: KeyName
  label?: string
  /** For a task that needs both hands: it opens with one press, and stays open. */
  latch?: boolean
  /** Where others move meanwhile: a change of this closes the cover, and their moves do not. */
  until?: string
}>()
defineSlots<{ default(props: { secret: Secret }): unknown }>()

const table = useTable()
const open = ref(false)
watch([() => props.until ?? props.match.revision, () => props.seat], () => (open.value = false))
</script>

<template>
  <template v-if="table.privateSeats.includes(seat)">
    <p v-if="!hotkey" class="box tight">
      <b>On their phone: {{ who }}</b>
      <span class="hint">If it has died, ask the staff.</span>
    </p>
  </template>
  <KeyButton v-else-if="hotkey" :hotkey="hotkey" @press="open = true">{{ label }}</KeyButton>
  <NextButton
    v-else-if="table.phoneSeats.includes(seat)"
    quiet
    :detail="`Or pass them ${onDevice ? 'this' : 'the laptop'}`"
    @step="open = true"
  >
    On their phone: {{ who }}
  </NextButton>
  <NextButton v-else :detail="task" @step="open = true">Pass to {{ who }}</NextButton>
  <SecretDialog
    v-if="open && !table.privateSeats.includes(seat)"
    v-slot="{ secret }"
    :seat="seat"
    :game="match.game"
    :who="who"
    :player="who === match.names[seat] ? who : undefined"
    :task="task"
    :latch="latch"
    @close="open = false"
  >
    <slot :secret="secret as Secret" />
  </SecretDialog>
</template>

<style scoped>
.hint {
  display: block;
}
</style>
