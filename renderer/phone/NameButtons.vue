<script setup lang="ts">
/** Without `chosen`, a tap is the whole choice. */
defineProps<{ names: string[]; chosen?: string | null }>()
defineEmits<{ choose: [name: string] }>()
</script>

<template>
  <button
    v-for="name in names"
    :key="name"
    type="button"
    dir="auto"
    :aria-pressed="chosen === undefined ? undefined : name === chosen"
    @click="$emit('choose', name)"
  >
    {{ name }}
  </button>
</template>
