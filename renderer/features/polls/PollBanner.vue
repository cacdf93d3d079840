<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import FitText from '@renderer/ui/FitText.vue'
import { namer } from '@renderer/ui/wording'
import { countInWords, questionOf, quotationOf, turnout } from './wording'

/** Takes the place of a scene's heading, so that the cards stay in view while the room votes. */
const room = useRoom()

const lines = computed(() => {
  const { poll: view, match } = room
  if (!view || !match || view.status === 'offered') return null
  const nameOf = namer(match.names)
  const question = quotationOf(view.poll) ?? questionOf(view.poll, nameOf)
  return view.status === 'open'
    ? { question: `Vote by phone: ${question}`, news: turnout(view) }
    : { question, news: `The room says: ${countInWords(view.count, nameOf)}` }
})
</script>

<template>
  <section
    v-if="lines"
    class="poll-banner"
    :class="room.poll?.poll.about === 'first' && room.poll.status === 'counted' && 'names'"
    role="status"
    aria-label="The room’s vote"
  >
    <p><FitText :text="lines.question" /></p>
    <p class="news"><FitText :text="lines.news" /></p>
  </section>
</template>

<style scoped>
.poll-banner {
  position: absolute;
  inset: 0 0 auto;
  z-index: 1;
  display: grid;
  align-items: center;
  gap: calc(2 * var(--u));
  grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
  height: 7.6cqh;
  padding-inline: calc(2.2 * var(--u));
  background: var(--attention);
  color: var(--ink);
  font-size: var(--text-m);
  font-weight: 700;
}

.names {
  grid-template-columns: minmax(0, 1fr) minmax(0, 4fr);
}

.news {
  font-weight: 800;
  text-align: end;
}

:global(.felt:has(> .poll-banner) header) {
  visibility: hidden;
}
</style>
