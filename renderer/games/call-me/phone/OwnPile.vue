<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import type { OwnRound } from '@shared/games/call-me/seat-view'
import { figure } from '@renderer/ui/wording'
import PlayingCard from '../screen/PlayingCard.vue'
import { roundLabel } from '../wording'
import type { CallMePhoneMatch } from './match'

const props = defineProps<{ match: CallMePhoneMatch; own: OwnRound }>()

const face = computed(() => (props.own.stack.top === 'face-down' ? null : props.own.stack.top))
const total = computed(() => props.match.view.players[props.own.stack.seat]?.total ?? 0)
const held = computed(() => {
  const { cards, safes, keys } = props.own.stack
  const safe = safes.at(-1)
  return [counted(cards, 'card'), safe && `${safe} safe`, keys && counted(keys, 'Key')]
    .filter(Boolean)
    .join(' · ')
})
</script>

<template>
  <section class="pile" aria-label="Your pile">
    <PlayingCard v-if="own.stack.top" :kind="face?.kind" :spent="face?.void" />
    <div v-else class="empty" />
    <div>
      <h1 class="clipped">{{ held }}</h1>
      <p class="hint clipped">{{ roundLabel(match.view) }}</p>
      <p class="hint clipped">
        {{ own.stack.skipping ? 'You skip a turn' : `${own.cardsLeft} to deal` }} · Score
        {{ figure(total) }}
      </p>
    </div>
  </section>
</template>

<style scoped>
/* Its height is fixed, so that nothing in it can move the list below. */
.pile {
  --card-height: 4rem;

  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.7rem;
  height: 4.2rem;
}

.empty {
  width: calc(var(--card-height) * 0.74);
  height: var(--card-height);
  border: 2px dashed var(--line);
  border-radius: 0.3rem;
}

h1 {
  font-size: 1.1rem;
}

p {
  font-size: 0.9rem;
  line-height: 1.25;
}
</style>
