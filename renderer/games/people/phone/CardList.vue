<script setup lang="ts">
import { useId } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import { faceName, type Listed } from './match'
import PhoneCard from './PhoneCard.vue'

/** Cards to read, or with `chosen` to tap. A tap only chooses: a button of the caller's sends it. */
defineProps<{ cards: Listed[]; chosen?: CardId[] }>()
defineEmits<{ tap: [card: CardId] }>()

const list = useId()
</script>

<template>
  <ul class="stack">
    <li v-for="{ disabled, ...listed } in cards" :key="listed.card">
      <PhoneCard :id="`${list}-${listed.card}`" v-bind="listed" :class="{ out: disabled }" />
      <button
        v-if="chosen"
        type="button"
        :aria-label="faceName(listed.card)"
        :aria-describedby="`${list}-${listed.card}`"
        :aria-pressed="chosen.includes(listed.card)"
        :disabled="disabled"
        @click="$emit('tap', listed.card)"
      />
    </li>
  </ul>
</template>

<style scoped>
li {
  position: relative;
}

/* It lies over the card, whose heading and facts a screen reader would lose inside a button. */
button {
  position: absolute;
  inset: 0;
  width: 100%;
  border: 0;
  background: none;
}

li:has([aria-pressed='true']) {
  --card: var(--attention);
}

button[aria-pressed='true'] {
  box-shadow: 0 0 0 3px var(--text);
}

.out {
  opacity: 0.7;
}
</style>
