<script setup lang="ts">
import { computed } from 'vue'
import type { View } from '@shared/games/domino/state'
import type { CardId } from '@shared/games/people/cards'
import { usePhone } from '@renderer/link/phone/phone'
import { numberOf } from '../numbers'
import { play } from './match'

/** Lays the hand's card at `place` beside the card being read, or takes it back. */
const props = defineProps<{ table: View; beside: CardId; place: number }>()
const emit = defineEmits<{ laid: [] }>()
const phone = usePhone()

const laying = computed(() => (props.table.phase.kind === 'laying' ? props.table.phase : null))
const anchored = computed(() => laying.value?.anchor.card === props.beside)
const isDown = computed(() => laying.value?.laid.some(({ slot }) => slot === props.place))
const hasRoom = computed(() =>
  anchored.value ? props.table.cells.length > 0 : props.table.anchors.includes(props.beside),
)

const label = computed(() => {
  if (!hasRoom.value) return 'No free side'
  const where = `beside ${numberOf(props.table, props.beside)}`
  if (!laying.value?.laid.length) return `Lay ${where}`
  return anchored.value ? 'Lay this too' : `Start again ${where}`
})

async function lay(): Promise<void> {
  const { place: slot, beside: card } = props
  const ready = anchored.value || (await play({ type: 'choose-anchor', card }))
  if (ready && (await play({ type: 'lay', slot }))) emit('laid')
}
</script>

<template>
  <button
    v-if="isDown"
    type="button"
    :disabled="phone.busy"
    @click="play({ type: 'take-back', slot: place })"
  >
    Take it back
  </button>
  <button v-else type="button" class="primary" :disabled="!hasRoom || phone.busy" @click="lay">
    {{ label }}
  </button>
</template>
