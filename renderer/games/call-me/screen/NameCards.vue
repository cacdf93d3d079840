<script setup lang="ts">
import type { GameName } from '@shared/games/call-me/round-view'
import FitText from '@renderer/ui/FitText.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

defineProps<{ gameNames: GameName[]; players: string[] }>()
</script>

<template>
  <ul
    class="name-cards"
    :class="{ few: gameNames.length <= 3 }"
    :style="{
      '--rows': gameNames.length <= 3 ? gameNames.length : Math.ceil(gameNames.length / 2),
    }"
  >
    <li v-for="({ seat, name }, index) in gameNames" :key="seat" :style="{ '--turn': index }">
      <PlayerToken :name="players[seat] ?? ''" />
      <div class="speech">
        <p class="player"><FitText :text="players[seat] ?? ''" dir="auto" /></p>
        <p class="game-name"><FitText :text="`“Call me ${name ?? '…'}”`" /></p>
      </div>
    </li>
  </ul>
</template>

<style scoped>
.name-cards {
  --height: min(36cqh, 79cqh / var(--rows) - 1.8cqh);
  --token: min(var(--height) * 0.7, 9cqw);

  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 1.8cqh 2%;
}

li {
  display: flex;
  align-items: center;
  gap: calc(2.4 * var(--u));
  width: 49%;
  height: var(--height);
}

.speech {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  min-width: 0;
  height: 100%;
  padding: 0 calc(1.6 * var(--u));
  border-radius: 3cqh;
  background: var(--card);
  color: var(--ink);
  text-align: center;
  transform-origin: left;
  animation: swell-in 260ms calc(var(--turn) * 70ms) cubic-bezier(0.3, 1.4, 0.5, 1) backwards;
}

.speech::before {
  content: '';
  position: absolute;
  right: calc(100% - 1px);
  border: calc(1.9 * var(--u)) solid transparent;
  border-right-color: var(--card);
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

.few {
  --token: min(var(--height) * 0.8, 18cqw);
}

.few li {
  width: 100%;
}

.few .player {
  font-size: calc(5.2 * var(--u));
}

.few .game-name {
  font-size: var(--text-xl);
}
</style>
