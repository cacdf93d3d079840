<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '@shared/base/seats'
import ChoiceButtons from '../../ChoiceButtons.vue'
import type { CallMeMatch } from '../match'
import { keyOf } from './referee'

/** Players come and go in Call Me, so a seat's number is its view's and not its place in the list. */
const props = defineProps<{
  match: CallMeMatch
  seats: Seat[]
  modifier?: 'Shift'
  primary?: boolean
}>()
const emit = defineEmits<{ pick: [seat: Seat] }>()
const choices = computed(() =>
  props.seats.map((seat) => ({
    value: seat,
    label: props.match.names[seat] ?? '',
    player: props.match.names[seat],
    number: Number(keyOf(props.match, seat)),
  })),
)
</script>

<template>
  <ChoiceButtons
    :choices="choices"
    :primary="primary"
    :modifier="modifier"
    @pick="emit('pick', $event)"
  />
</template>
