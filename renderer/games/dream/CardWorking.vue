<script setup lang="ts">
import { computed } from 'vue'
import { at } from '@shared/base/seats'
import { counted } from '@shared/base/text'
import type { Reveal } from '@shared/games/dream/state'

/** Who played the card in one place, who voted for it, and what its player scores. */
const props = defineProps<{ reveal: Reveal; place: number; names: string[] }>()
const card = computed(() => at(props.reveal.cards, props.place))
const working = computed(() => at(props.reveal.workings, card.value.player))

const OWN_VOTE = {
  right: ' + found it',
  wrong: ', missed it',
  'own-card': ', chose own card',
  none: ', did not vote',
}

const sum = computed(() => {
  const { vote, votesDrawn } = working.value
  const drawn = counted(votesDrawn, 'vote')
  if (vote !== null) return drawn + OWN_VOTE[vote]
  return props.reveal.everyoneFoundIt ? 'Dreamer: all found it' : `Dreamer: ${drawn}`
})
</script>

<template>
  <div
    class="working"
    :class="{ dreamer: working.vote === null }"
    role="group"
    :aria-label="`Played by ${names[card.player]}`"
  >
    <p class="player">
      <span class="name" dir="auto">{{ names[card.player] }}</span>
      <span>+{{ working.points }}</span>
    </p>
    <p>{{ sum }}</p>
    <ul aria-label="Votes">
      <li v-for="seat in card.voters" :key="seat" class="name" dir="auto">{{ names[seat] }}</li>
    </ul>
  </div>
</template>

<style scoped>
.working {
  flex: none;
  padding: 0.2em 0.4em 0.3em;
  border-radius: 0.55em;
  background: var(--felt-raised);
  font-size: var(--text-floor);
  line-height: 1.15;
  animation: rise 350ms calc(var(--place) * 120ms) ease-out backwards;
}

.dreamer {
  background: var(--attention);
  color: var(--ink);
  animation-delay: 1s;
}

.player {
  display: flex;
  justify-content: space-between;
  gap: 0.4em;
  font-size: 1.3em;
  font-weight: 800;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.15em;
  min-height: 1.25em;
  margin-top: 0.2em;
}

li {
  max-width: 8em;
  padding: 0.05em 0.4em;
  border-radius: 0.7em;
  background: var(--ink);
  color: var(--card);
}

.name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

@keyframes rise {
  from {
    opacity: 0;
    translate: 0 -2cqh;
  }
}
</style>
