<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { listed } from '@shared/base/text'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import { useTonight } from '../tonight'
import CheckInField from './CheckInField.vue'
import NameChips from './NameChips.vue'

const room = useRoom()
const tonight = useTonight()
const justSeated = ref<string[]>([])

/** Whether the latest round has a table that a latecomer could still join. */
const canJoin = computed(() =>
  tonight.sittings.some(
    ({ round, matchId, heat, finished }) =>
      round === room.tables.round?.number && !matchId && !heat && !finished,
  ),
)
const latecomers = computed(() => {
  const owing = new Set(room.tables.awaited.flatMap(({ onSheet }) => onSheet.map(({ id }) => id)))
  return tonight.unseated.filter(({ id, played }) => !played && !owing.has(id))
})
const who = computed(() => {
  const [first, ...rest] = latecomers.value
  return rest.length > 0 ? `${rest.length + 1} arrivals` : isolated(first?.name ?? '')
})

/** What to tell the latecomers. */
const directions = computed(() =>
  room.tables.tables.flatMap(({ name: table, sitting }) => {
    const seated = sitting?.players.filter(({ id }) => justSeated.value.includes(id)) ?? []
    if (seated.length === 0 || sitting?.finished) return []
    return `${listed(seated.map(({ name }) => isolated(name)))}: ${isolated(table)}`
  }),
)

function seatLatecomers(): void {
  justSeated.value = latecomers.value.map(({ id }) => id)
  void send('seating.seat', { playerIds: justSeated.value })
}

watch(
  () => room.tables.round?.number,
  () => (justSeated.value = []),
)
</script>

<template>
  <section class="box stack" aria-label="Not at a table">
    <header class="row">
      <h2 class="grow">
        Not at a table <span class="hint">{{ tonight.unseated.length || '' }}</span>
      </h2>
      <KeyButton class="minor" hotkey="E" @press="tonight.dialog = { kind: 'roster' }">
        Everyone
      </KeyButton>
    </header>
    <CheckInField :focused="tonight.checkingIn && tonight.sittings.length === 0" />
    <NameChips v-if="tonight.unseated.length > 0" class="names" :players="tonight.unseated" />
    <KeyButton v-if="canJoin && latecomers.length > 0" hotkey="Ctrl Enter" @press="seatLatecomers">
      Seat {{ who }}
    </KeyButton>
    <p v-for="line in directions" :key="line" class="prompt" role="status">{{ line }}</p>
  </section>
</template>

<style scoped>
/* A whole room that is waiting must not push the other boxes out of sight. */
.names {
  max-height: 9.5rem;
  margin: -4px;
  padding: 4px;
  overflow-y: auto;
}
</style>
