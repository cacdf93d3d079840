<script setup lang="ts">
import type { GameName } from '@shared/games/call-me/round-view'
import FitText from '@renderer/ui/FitText.vue'

defineProps<{ gameNames: GameName[]; players: string[] }>()
</script>

<template>
  <ul class="name-cards" :class="{ few: gameNames.length <= 4 }">
    <li v-for="({ seat, name }, index) in gameNames" :key="seat" :style="{ '--turn': index }">
      <p class="player"><FitText :text="players[seat] ?? ''" dir="auto" /></p>
      <p class="game-name"><FitText :text="`“Call me ${name ?? '…'}”`" /></p>
    </li>
  </ul>
</template>

<style scoped>
.name-cards {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 1.8cqh 2%;
}

li {
  display: flex;
  flex-direction: column;
  justify-content: center;
  width: 49%;
  height: 18cqh;
  padding: 0 calc(2 * var(--u));
  border-radius: 2cqh;
  background: var(--card);
  color: var(--ink);
  text-align: center;
  animation: arrive 200ms calc(var(--turn) * 60ms) ease-out backwards;
}

.few li {
  height: 30cqh;
}

.player {
  color: #3f4d57;
  font-size: var(--text-m);
  font-weight: 600;
}

.game-name {
  --lines: 3;

  font-size: var(--text-l);
  font-weight: 800;
}

@keyframes arrive {
  from {
    opacity: 0;
    translate: 0 2cqh;
  }
}
</style>
