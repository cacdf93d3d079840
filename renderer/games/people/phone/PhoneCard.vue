<script setup lang="ts">
import { computed } from 'vue'
import type { Person } from '@shared/decks/deck'
import { usePhone } from '@renderer/link/phone/phone'
import { portraitPath } from '@renderer/ui/portraits'
import type { Listed } from './match'

/** A whole person, with every fact, at a size for reading up close. */
const props = defineProps<Pick<Listed, 'number' | 'tag'> & { card: Listed['card'] | Person }>()
const phone = usePhone()
const person = computed(() =>
  typeof props.card === 'object' ? props.card : phone.views.faces[props.card],
)
</script>

<template>
  <article v-if="person" :aria-label="person.name">
    <img :src="portraitPath(person)" alt="" loading="lazy" />
    <div class="heading">
      <h2 dir="auto">{{ person.name }}</h2>
      <p v-if="number !== undefined || tag" class="badge">
        {{ [number, tag].filter(Boolean).join(' · ') }}
      </p>
    </div>
    <dl>
      <div v-for="{ label, text } in person.facts" :key="label">
        <dt dir="auto">{{ label }}</dt>
        <dd dir="auto">{{ text }}</dd>
      </div>
    </dl>
  </article>
</template>

<style scoped>
article {
  display: grid;
  grid-template: 'portrait heading' auto 'portrait facts' 1fr / auto minmax(0, 1fr);
  gap: 0.15rem 0.6rem;
  padding: 0.6rem;
  border-radius: 0.7rem;
  background: var(--card);
  box-shadow: 0 0 0 1px rgb(14 24 32 / 35%);
  color: var(--ink);
  font-weight: 400;
  text-align: start;
}

img {
  grid-area: portrait;
  width: 3.6rem;
  height: 3.6rem;
  border-radius: 50%;
}

.heading {
  display: flex;
  flex-wrap: wrap;
  grid-area: heading;
  align-items: start;
  justify-content: space-between;
  gap: 0.15rem 0.6rem;
}

h2 {
  min-width: 0;
  font-size: 1.15rem;
  overflow-wrap: anywhere;
}

.badge {
  padding: 0.1rem 0.45rem;
  border-radius: 0.4rem;
  background: var(--ink);
  color: var(--card);
  font-weight: 800;
}

dl {
  display: grid;
  grid-area: facts;
  grid-template-columns: fit-content(45%) minmax(0, 1fr);
  column-gap: 0.5rem;
  font-size: 0.92rem;
  overflow-wrap: break-word;
}

dl div {
  display: contents;
}

dt {
  overflow-wrap: anywhere;
  color: #4d5963;
}
</style>
