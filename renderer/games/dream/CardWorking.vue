<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import type { Working } from '@shared/games/dream/state'
import CountUp from '@renderer/ui/show/CountUp.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

/** Who played a card, and what they score. */
const props = defineProps<{ working: Working; name: string; everyoneFoundIt: boolean }>()

const OWN_VOTE = {
  right: ' + found it',
  wrong: ', missed it',
  'own-card': ', chose own',
  none: ', did not vote',
}

const sum = computed(() => {
  const { vote, votesDrawn } = props.working
  const drawn = counted(votesDrawn, 'vote')
  if (vote !== null) return drawn + OWN_VOTE[vote]
  return props.everyoneFoundIt ? 'Dreamer: all found it' : `Dreamer: ${drawn}`
})
</script>

<template>
  <div
    class="working"
    :class="{ dreamer: working.vote === null, scores: working.points > 0 }"
    role="group"
    :aria-label="`Played by ${name}`"
  >
    <p class="player">
      <PlayerToken :name="name" />
      <bdi class="clipped">{{ name }}</bdi>
    </p>
    <p class="points">+<CountUp :value="working.points" :from="0" /></p>
    <p class="sum">{{ sum }}</p>
  </div>
</template>

<style scoped>
.working {
  display: flex;
  flex-direction: column;
  justify-content: center;
  height: 100%;
  padding-inline: 0.3em;
  border-radius: 2cqh;
  background: var(--felt-raised);
  font-size: var(--text-floor);
  line-height: 1.1;
  text-align: center;
  animation: rise 350ms calc(var(--place) * 60ms) ease-out backwards;
}

.player {
  --token: 1.25em;

  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.3em;
  font-size: clamp(1em, var(--tile) / 9, 1.4em);
  font-weight: 700;
  line-height: 1.25;
}

.points {
  color: var(--felt-muted);
  font-size: var(--points);
  font-weight: 800;
}

.scores .points {
  color: var(--felt-accent);
}

.dreamer {
  background: var(--attention);
}

.dreamer,
.dreamer .points {
  color: var(--ink);
}

@keyframes rise {
  from {
    opacity: 0;
    translate: 0 4cqh;
  }
}
</style>
