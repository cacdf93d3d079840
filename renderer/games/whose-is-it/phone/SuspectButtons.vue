<script setup lang="ts">
import { computed } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import { usePhone } from '@renderer/link/phone/phone'
import { portraitPath } from '@renderer/ui/portraits'

const props = defineProps<{
  suspects: CardId[]
  answer: CardId | null
  owner: CardId | null
  open: boolean
}>()
const emit = defineEmits<{ pick: [card: CardId] }>()
const phone = usePhone()

const people = computed(() =>
  props.suspects.flatMap((card) => {
    const face = phone.views.faces[card]
    return face ? { ...face, card } : []
  }),
)
</script>

<template>
  <div class="suspects pair">
    <button
      v-for="person in people"
      :key="person.card"
      type="button"
      :class="{ owner: person.card === owner }"
      :aria-pressed="person.card === answer"
      :disabled="!open"
      @click="emit('pick', person.card)"
    >
      <img :src="portraitPath(person)" alt="" />
      <span dir="auto">{{ person.name }}</span>
      <b v-if="person.card === answer" aria-hidden="true">✓</b>
    </button>
  </div>
</template>

<style scoped>
.suspects {
  grid-auto-rows: minmax(min-content, 1fr);
}

button {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.15rem;
  padding: 0.3rem;
  font-size: 0.9rem;
  line-height: 1.1;
}

img {
  flex: 1 1 0;
  width: 100%;
  min-height: 2rem;
  object-fit: contain;
}

b {
  position: absolute;
  top: 0.2rem;
  right: 0.2rem;
  padding: 0.2rem 0.35rem;
  border-radius: 1rem;
  background: var(--attention);
  color: var(--ink);
}

button[aria-pressed='true']:disabled {
  opacity: 1;
}

button.owner:disabled {
  background: var(--attention);
  color: var(--ink);
  opacity: 1;
}
</style>
