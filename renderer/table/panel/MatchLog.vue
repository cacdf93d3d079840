<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '@shared/protocol/matches'
import { describeVote } from '@renderer/features/polls/wording'
import { PANEL_PARTS } from '@renderer/games/panels'
import { cardName } from '@renderer/games/people/match'
import { namer } from '@renderer/ui/wording'

const props = defineProps<{ match: MatchView }>()

const lines = computed(() => {
  const { game, log, names } = props.match
  const nameOf = namer(names)
  return log
    .map(
      (event) =>
        describeVote(event, nameOf) ?? PANEL_PARTS[game]?.describe(event, nameOf, cardName),
    )
    .reverse()
})
</script>

<template>
  <section class="log" aria-label="Log" tabindex="0">
    <h2 v-if="lines.length > 0" class="eyebrow">Log, latest first</h2>
    <ol>
      <li v-for="(line, index) in lines" :key="index">{{ line }}</li>
    </ol>
  </section>
</template>

<style scoped>
.log {
  flex: 1 1 0;
  min-height: 0;
  overflow-y: auto;
  scrollbar-width: thin;
  mask-image: linear-gradient(to top, transparent, black 1.2rem);
}

ol {
  padding-bottom: 1rem;
}

li {
  padding-top: 0.25rem;
  color: var(--muted);
  font-size: 0.95rem;
  overflow-wrap: anywhere;
}

li:first-child {
  color: var(--text);
}
</style>
