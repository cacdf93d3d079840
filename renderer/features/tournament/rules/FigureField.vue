<script setup lang="ts">
/** A labelled number. Empty is null, which is allowed only where `empty` says what that means. */
defineProps<{ label: string; min: number; max: number; empty?: string; whole?: boolean }>()
const figure = defineModel<number | null, never, number | '' | null, number | '' | null>({
  required: true,
  set: (typed) => (typed === '' ? null : typed),
})
</script>

<template>
  <label class="field">
    <span class="hint">{{ label }}</span>
    <input
      v-model="figure"
      type="number"
      :class="{ optional: empty }"
      :step="whole ? 1 : 'any'"
      :min="min"
      :max="max"
      :placeholder="empty"
      :required="!empty"
    />
  </label>
</template>

<style scoped>
.field {
  flex: none;
  gap: 0;
}

input.optional {
  width: 7rem;
}
</style>
