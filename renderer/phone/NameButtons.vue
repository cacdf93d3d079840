<script setup lang="ts">
defineProps<{ names: string[]; chosen: string | null }>()
defineEmits<{ choose: [name: string] }>()
</script>

<template>
  <button
    v-for="name in names"
    :key="name"
    type="button"
    dir="auto"
    :aria-pressed="name === chosen"
    @click="$emit('choose', name)"
  >
    {{ name }}
  </button>
</template>
