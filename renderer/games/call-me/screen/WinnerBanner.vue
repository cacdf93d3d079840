<script setup lang="ts">
import { computed } from 'vue'
import FitText from '@renderer/ui/FitText.vue'
import ConfettiBurst from '@renderer/ui/show/ConfettiBurst.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { namer } from '@renderer/ui/wording'
import type { CallMeMatch } from '../match'
import { verdict } from '../wording'
import StarBurst from './StarBurst.vue'

const MOST_TOKENS = 3

const props = defineProps<{ match: CallMeMatch; told: boolean }>()

const winners = computed(() => {
  const { players, roundsPlayed } = props.match.view
  const first = players.filter(({ place }) => place === 1)
  return roundsPlayed > 0 && first.length <= MOST_TOKENS ? first : []
})
</script>

<template>
  <div class="banner" :style="{ '--winners': winners.length }">
    <p v-if="!told" class="drum-roll">And the winner is…</p>
    <template v-else>
      <div v-for="{ seat } in winners" :key="seat" class="winner">
        <StarBurst class="rays" />
        <PlayerToken class="face" :name="match.names[seat] ?? ''" />
      </div>
      <p class="verdict"><FitText :text="verdict(match.view, namer(match.names))" /></p>
      <ConfettiBurst v-if="match.view.roundsPlayed > 0" class="confetti" />
    </template>
  </div>
</template>

<style scoped>
.banner {
  --size: min(var(--banner-height), 56cqw / (var(--winners) + 1));

  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  height: var(--banner-height);
  text-align: center;
}

.drum-roll {
  font-size: var(--text-l);
  font-weight: 700;
}

.winner {
  --token: calc(var(--size) * 0.5);

  display: grid;
  flex: none;
  place-items: center;
}

.winner > * {
  grid-area: 1 / 1;
}

.winner .rays {
  width: var(--size);
  animation: shine 2400ms cubic-bezier(0.1, 0.9, 0.3, 1);
}

.face,
.confetti {
  z-index: 1;
}

.face,
.verdict {
  animation: pop-in 500ms cubic-bezier(0.3, 1.6, 0.5, 1);
}

.verdict {
  --smallest: var(--text-m);

  min-width: 0;
  padding-inline: calc(2 * var(--u));
  color: var(--felt-accent);
  font-size: min(var(--banner-height) * 0.55, 17 * var(--u));
  font-weight: 800;
}

@keyframes shine {
  from {
    transform: scale(0.3) rotate(-240deg);
  }
}
</style>
