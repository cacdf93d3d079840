<script setup lang="ts" generic="Choice extends string">
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'

defineProps<{
  choices: readonly Choice[]
  labels: Record<Choice, string>
  isEmpty: (choice: Choice) => boolean
  shown: Choice | null
  /** Gives them the number keys, which a page may have other uses for. */
  keyed?: boolean
}>()
const emit = defineEmits<{ choose: [choice: Choice] }>()
</script>

<template>
  <div class="choices" :class="{ keyed }" role="group" aria-label="What the big screen shows">
    <KeyButton
      v-for="(choice, index) in choices"
      :key="choice"
      :hotkey="keyed ? numberKey(index + 1) : undefined"
      :disabled="isEmpty(choice)"
      :aria-pressed="choice === shown"
      @press="emit('choose', choice)"
    >
      {{ labels[choice] }}
    </KeyButton>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
  gap: 0.35rem;
}

.keyed {
  grid-template-columns: 100%;
}
</style>
