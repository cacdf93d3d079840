<script setup lang="ts">
defineProps<{ label: string }>()
const emit = defineEmits<{ enter: [] }>()
const pin = defineModel<string>({ required: true })
</script>

<template>
  <label class="field">
    {{ label }}
    <input
      v-model="pin"
      type="password"
      inputmode="numeric"
      autocomplete="one-time-code"
      @keydown.enter.prevent="emit('enter')"
    />
  </label>
</template>

<style scoped>
.field {
  width: 11rem;
}
</style>
