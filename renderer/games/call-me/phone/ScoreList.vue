<script setup lang="ts">
import { computed } from 'vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { figure, ordinal } from '@renderer/ui/wording'
import type { CallMePhoneMatch } from './match'

const props = defineProps<{ match: CallMePhoneMatch }>()
const ranked = computed(() => [...props.match.view.players].sort((a, b) => a.place - b.place))
</script>

<template>
  <ol aria-label="Scores">
    <li v-for="{ seat, place, total } in ranked" :key="seat" :class="{ own: seat === match.seat }">
      <span v-if="match.view.roundsPlayed > 0" class="hint">{{ ordinal(place) }}</span>
      <PlayerToken :name="match.names[seat] ?? ''" />
      <bdi class="clipped">{{ match.names[seat] }}</bdi>
      <strong>{{ figure(total) }}</strong>
    </li>
  </ol>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: 0.7rem;
  padding: 0.45rem 0.7rem;
  border-radius: 0.6rem;
}

bdi {
  flex: 1;
  text-align: left;
}

.own {
  background: var(--raised);
  font-weight: 700;
}
</style>
