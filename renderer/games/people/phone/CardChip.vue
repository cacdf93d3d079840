<script setup lang="ts">
import { computed } from 'vue'
import { usePhone } from '@renderer/link/phone/phone'
import { portraitPath } from '@renderer/ui/portraits'
import type { Listed } from './match'

/** A person small enough to sit in a row or a grid of them. */
const props = defineProps<Listed>()
const phone = usePhone()
const person = computed(() => phone.views.faces[props.card])
</script>

<template>
  <button v-if="person" type="button" :disabled="disabled">
    <img :src="portraitPath(person)" alt="" loading="lazy" />
    <b v-if="number !== undefined">{{ number }}</b>
    <span class="clipped" dir="auto">{{ person.name }}</span>
    <b v-if="tag" class="tag">{{ tag }}</b>
  </button>
</template>

<style scoped>
button {
  position: relative;
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  width: 54px;
  height: 54px;
  padding: 2px 1px 0;
  border-radius: 0.5rem;
  background: var(--card);
  color: var(--ink);
  font-size: 12px;
}

button[aria-pressed='true'] {
  border-color: var(--ink);
  background: var(--attention);
  box-shadow: 0 0 0 2px var(--text);
}

img {
  justify-self: center;
  width: 32px;
  height: 32px;
  border-radius: 50%;
}

b {
  position: absolute;
  top: 0;
  left: 0;
  padding: 0 3px;
  border-radius: 0.4rem 0;
  background: var(--ink);
  color: var(--card);
}

.tag {
  right: 0;
  left: auto;
  border-radius: 0 0.4rem;
  background: #0b6b43;
}
</style>
