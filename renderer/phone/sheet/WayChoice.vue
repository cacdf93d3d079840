<script setup lang="ts">
import EitherOr from './EitherOr.vue'
import type { Way } from './ways'

/** `fixed` is for a heat, which somebody has to win. */
defineProps<{ way: Way; fixed: boolean }>()
defineEmits<{ choose: [way: Way] }>()

const COMPETING = { scores: 'Scores', order: 'Order', winners: 'Winners' }
const ALL: Partial<Record<Way, string>> = { ...COMPETING, together: 'Co-op' }
</script>

<template>
  <EitherOr
    aria-label="Decided by"
    :labels="fixed ? (COMPETING as typeof ALL) : ALL"
    :chosen="way"
    @choose="$emit('choose', $event)"
  />
</template>
