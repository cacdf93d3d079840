<script setup lang="ts">
import type { Person } from '@shared/decks/deck'
import { portraitPath } from '@renderer/ui/portraits'

defineProps<{ person: Person }>()
</script>

<template>
  <article class="paper-card">
    <div class="portrait"><img :src="portraitPath(person)" alt="" /></div>
    <h2 dir="auto">{{ person.name }}</h2>
    <dl>
      <template v-for="{ label, text } in person.facts" :key="label">
        <dt>
          <bdi>{{ label }}</bdi>
        </dt>
        <dd>
          <bdi>{{ text }}</bdi>
        </dd>
      </template>
    </dl>
  </article>
</template>

<style scoped>
/* The margin forgives a cut that strays. */
.paper-card {
  /* Chromium 114 would otherwise print the frame on one page and its contents on the next. */
  contain: size;
  display: flex;
  flex-direction: column;
  gap: 1.2mm;
  min-width: 0;
  min-height: 0;
  margin: 3mm;
  padding: 2.5mm;
  border: 0.4mm solid #17454a;
  border-radius: 3mm;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

/* Centred by margins, so that too much runs off the foot and not the head. */
.paper-card > :first-child {
  margin-top: auto;
}

.paper-card > :last-child {
  margin-bottom: auto;
}

.portrait {
  container-type: size;
  flex: 1 1 0;
  max-height: 46mm;
}

/* Fitted around a larger portrait than it needs, in case a printer breaks the lines differently. */
.card-bench .portrait {
  min-height: 2.3em;
  padding-top: 14mm;
  box-sizing: content-box;
}

img {
  display: block;
  width: 100cqmin;
  height: 100cqmin;
  margin: auto;
  border-radius: 50%;
}

h2 {
  font-size: 1.6em;
  line-height: 1.05;
  text-align: center;
}

dl {
  display: grid;
  grid-template-columns: fit-content(36%) minmax(0, 1fr);
  gap: 0.22em 0.6em;
}

dt {
  color: #4d5963;
  overflow-wrap: normal;
  word-break: keep-all;
}

.labels-above dl {
  display: block;
}

.labels-above dd + dt {
  margin-top: 0.22em;
}

dd {
  font-weight: 600;
}
</style>
