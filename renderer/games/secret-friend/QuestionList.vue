<script setup lang="ts">
import { at } from '@shared/base/seats'
import { counted } from '@shared/base/text'
import type { Answered } from '@shared/games/secret-friend/state'
import { usePaging } from '@renderer/ui/paging'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { isolated, namer } from '@renderer/ui/wording'

/** The questions and answers so far, newest first, along the side or the foot of the table. */
const props = defineProps<{ questions: Answered[]; names: string[]; along: 'side' | 'foot' }>()

const size = props.along === 'side' ? 5 : 3
const page = usePaging(
  () => props.questions.map((question, index) => ({ ...question, number: index + 1 })).reverse(),
  size,
)
</script>

<template>
  <ol v-if="questions.length > 0" :class="along" aria-label="Questions so far">
    <li v-for="{ number, asker, text, yes, batch } in page" :key="number">
      <p class="answer">
        <b :class="yes ? 'yes' : 'no'">{{ yes ? 'Yes' : 'No' }}</b>
        <PlayerToken :name="at(names, asker)" />
        <span>Q{{ number }}</span>
        <span v-if="batch.length > 0" class="removed">−{{ counted(batch.length, 'card') }}</span>
      </p>
      <p class="words">{{ text ? isolated(text) : `Asked by ${namer(names)(asker)}` }}</p>
    </li>
  </ol>
  <p v-else class="ideas" :class="along">
    Ask what the cards cannot tell you.
    <b>“Would they sing in the shower?”</b>
    <b>“Could they keep a secret?”</b>
  </p>
</template>

<style scoped>
ol {
  display: grid;
  align-content: start;
  gap: 0.4em;
}

ol.foot {
  grid-template: 100% / repeat(3, minmax(0, 1fr));
}

li,
.ideas {
  min-width: 0;
  padding: 0.3em 0.5em;
  border-radius: 0.55em;
  background: var(--felt-raised);
}

li {
  animation: arrive 300ms ease-out;
}

.answer {
  --token: 1.2em;

  display: flex;
  align-items: center;
  gap: 0.5em;
  color: var(--felt-muted);
  line-height: 1.25;
  white-space: nowrap;
}

.answer b {
  width: 2.6em;
  color: white;
  text-align: center;
}

.yes {
  border-radius: 1em;
  background: #0c7a42;
}

.no {
  background: #b3261e;
}

.removed {
  margin-inline-start: auto;
}

/* Beside the panel on a 4:3 display. */
@container (aspect-ratio < 1.1) {
  .removed {
    display: none;
  }
}

.words {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
  overflow: hidden;
  overflow-wrap: anywhere;
  font-weight: 600;
  line-height: 1.12;
}

.ideas {
  display: flex;
  flex-direction: column;
  justify-content: center;
  align-items: center;
  color: var(--felt-muted);
  text-align: center;
}

.ideas.side {
  gap: 1em;
  font-size: var(--text-s);
}

.ideas b {
  color: var(--felt-text);
}

@keyframes arrive {
  from {
    opacity: 0;
    translate: 0 -0.6em;
  }
}
</style>
