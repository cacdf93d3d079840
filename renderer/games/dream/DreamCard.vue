<script setup lang="ts">
import TurningCard from '../people/TurningCard.vue'

defineProps<{ faceUp?: boolean }>()
</script>

<template>
  <TurningCard :face-up="faceUp">
    <template #emblem>
      <path d="M50 21a29 29 0 1 0 27 40a25 25 0 0 1-27-40z" />
      <path d="m68 27 3 8 8 3-8 3-3 8-3-8-8-3 8-3z" />
    </template>
    <slot />
  </TurningCard>
</template>
