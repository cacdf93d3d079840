<script setup lang="ts">
import { counted } from '@shared/base/text'
import type { StackView } from '@shared/games/call-me/round-view'
import FitText from '@renderer/ui/FitText.vue'
import CountUp from '@renderer/ui/show/CountUp.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import type { Spot } from './layout'

/** Who sits at a stack, and what they hold. The slot takes the place of the tally. */
defineProps<{ name: string; stack: StackView; row: Spot['row']; lit: boolean }>()
</script>

<template>
  <div class="plate" :class="[row, { lit }]">
    <PlayerToken class="face" :name="name" />
    <div class="words">
      <p v-if="row === 'bench'" class="name clipped" dir="auto">{{ name }}</p>
      <p v-else class="name"><FitText :text="name" dir="auto" /></p>
      <slot>
        <p v-show="row !== 'bench'" class="tally">
          <CountUp :value="stack.cards" :format="(cards) => counted(cards, 'card')" />
          <template v-if="stack.keys > 0"> · {{ counted(stack.keys, 'Key') }}</template>
        </p>
      </slot>
    </div>
  </div>
</template>

<style scoped>
.plate {
  --token: calc(6.6 * var(--u));

  position: relative;
  display: flex;
  align-items: center;
  gap: var(--u);
  width: min(100%, 40cqh);
  min-height: 8.6cqh;
  padding-inline: var(--u) calc(2 * var(--u));
  border-radius: 4.3cqh;
  background: linear-gradient(var(--felt-raised), var(--felt-raised)) var(--felt);
  font-size: var(--text-m);
}

.words {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  min-width: 0;
  text-align: center;
}

.name {
  width: 100%;
  font-weight: 700;
}

.tally {
  color: var(--felt-muted);
  font-size: max(var(--text-floor), 0.66em);
  line-height: 1.1;
  white-space: nowrap;
}

.lit {
  background: var(--attention);
  color: var(--ink);
}

.lit .tally {
  color: inherit;
}

.only {
  --token: calc(8.6 * var(--u));

  width: min(100%, 54cqh);
  min-height: 11cqh;
  border-radius: 5.5cqh;
  font-size: max(var(--text-m), 5.2 * var(--u));
}

.duel {
  --token: calc(11 * var(--u));

  width: 96%;
  min-height: 12cqh;
  border-radius: 6cqh;
  font-size: var(--text-l);
}

.bench {
  --token: 3.6cqh;

  width: auto;
  max-width: 100%;
  min-height: 0;
  padding: 0;
  background: none;
  font-size: var(--text-s);
  line-height: 1.2;
}

/* With room at the sides, a challenger stands beside their card. */
@container (aspect-ratio >= 1.5) {
  .duel {
    --token: 12cqw;
    --lines: 3;

    flex: 1;
    flex-direction: column;
    min-width: 0;
    padding: 3cqh 1.5cqh;
    border-radius: 3cqh;
  }

  .duel .tally {
    font-size: var(--text-s);
  }

  .duel .words {
    flex: none;
    width: 100%;
  }
}

/* With none to spare, the name has the whole plate and the token sits on its edge. */
@container (aspect-ratio < 1.5) {
  .plate:not(.duel, .bench) {
    --lines: 3;

    padding-inline: calc(0.6 * var(--u));
    border-radius: 1.6cqh;
  }

  .plate:not(.duel, .bench) .face {
    position: absolute;
    bottom: calc(100% - 0.4cqh);
    left: calc(50% + var(--card-height) * 0.37 - var(--token) * 0.65);
  }
}
</style>
