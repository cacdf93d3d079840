<script setup lang="ts" generic="Choice extends string">
defineProps<{ labels: Partial<Record<Choice, string>>; chosen: NoInfer<Choice> | null }>()
defineEmits<{ choose: [choice: Choice] }>()
</script>

<template>
  <div role="group">
    <button
      v-for="choice in Object.keys(labels) as Choice[]"
      :key="choice"
      type="button"
      :aria-pressed="choice === chosen"
      @click="choice !== chosen && $emit('choose', choice)"
    >
      {{ labels[choice] }}
    </button>
  </div>
</template>

<style scoped>
div {
  display: flex;
  gap: 0.35rem;
}

button {
  flex: auto;
  padding-inline: 0;
  font-size: 0.9rem;
}
</style>
