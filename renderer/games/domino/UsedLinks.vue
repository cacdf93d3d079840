<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Link } from '@shared/games/domino/state'
import { usePaging } from '@renderer/ui/paging'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { useSizeInEms } from '../people/measure'

/** In ems. A letter is reckoned generously, to allow for lines that break early. */
const LINE = 1.15
const LETTER = 0.58
const OWNER = 3.9
const TOKEN = 1.3

const props = defineProps<{ links: Link[]; names: string[] }>()
const size = useSizeInEms(useTemplateRef('list'))

function heightOf({ text }: Link): number {
  return LINE * Math.ceil((text.length * LETTER) / Math.max(1, size.width - OWNER - TOKEN))
}

const pages = computed(() => {
  const filled: Link[][] = []
  let room = 0
  for (const link of props.links.toReversed()) {
    if (heightOf(link) > room) {
      filled.push([])
      room = size.height
    }
    filled.at(-1)?.push(link)
    room -= heightOf(link)
  }
  return filled
})
const page = usePaging(() => [...pages.value.keys()], 1)
const number = computed(() => page.value[0] ?? 0)
</script>

<template>
  <section class="links" aria-label="Used links">
    <h3>
      Used links
      <template v-if="pages.length > 1">· {{ number + 1 }} of {{ pages.length }}</template>
    </h3>
    <ul ref="list" :style="{ lineHeight: LINE }">
      <li v-if="links.length === 0" class="owner">None yet. Each accepted link is listed here.</li>
      <li v-for="link in pages[number]" :key="link.cards.join()">
        <PlayerToken :name="names[link.seat] ?? ''" />
        <b dir="auto">{{ link.text }}</b>
        <span class="owner" dir="auto" :style="{ maxWidth: `${OWNER}em` }">
          {{ names[link.seat] }}
        </span>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.links {
  display: flex;
  flex: 1;
  flex-direction: column;
  padding: 0.25em 0.5em;
  border-radius: 0.55em;
  background: var(--felt-raised);
}

h3 {
  color: var(--felt-accent);
  font-size: 1em;
}

ul {
  flex: 1 1 0;
  min-height: 0;
  overflow: hidden;
}

li {
  display: flex;
}

i {
  --token: 1.05em;

  margin-inline-end: 0.25em;
}

b {
  flex: 1;
  min-width: 0;
  font-weight: 600;
  overflow-wrap: anywhere;
}

.owner {
  color: var(--felt-muted);
}

span {
  padding-inline-start: 0.3em;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
