<script setup lang="ts">
import type { Seat } from '@shared/base/seats'
import { hasPhone } from './match'

/** Tells the referee that a move may come by itself. Any one of `seats` can make it. */
defineProps<{ seats: Seat[] }>()
</script>

<template>
  <p v-if="seats.some(hasPhone)" class="hint">On their phone, or enter it here.</p>
</template>
