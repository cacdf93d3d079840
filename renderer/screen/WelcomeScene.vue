<script setup lang="ts">
import GameCover from '../games/GameCover.vue'
import { LOOKS } from '../games/looks'
import { useRoom } from '../link/room'
import BigMessage from '@renderer/table/screen/BigMessage.vue'
import VenueLogo from '@renderer/features/screens/VenueLogo.vue'
import BuntingLine from './BuntingLine.vue'

const GAMES = Object.keys(LOOKS)

const room = useRoom()
</script>

<template>
  <div class="welcome">
    <BuntingLine />
    <VenueLogo class="logo" />
    <BigMessage
      :headline="room.settings.venueName || 'Close Call'"
      detail="Pull up a chair, and give the referee your name"
    />
    <div class="hand">
      <GameCover
        v-for="(game, index) in GAMES"
        :key="game"
        :game="game"
        :style="{ '--along': index / (GAMES.length - 1) - 0.5, '--row': index % 2 }"
      />
    </div>
  </div>
</template>

<style scoped>
.welcome {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 2cqh;
  height: 100%;
  padding-block: 9cqh 36cqh;
}

.logo {
  --height: calc(22 * var(--u));
}

.hand {
  position: absolute;
  inset: auto 0 0;
  height: 36cqh;
  overflow: hidden;
}

.game-cover {
  position: absolute;
  bottom: calc(2cqh + var(--row) * 7.5cqw - var(--along) * var(--along) * 6cqh);
  left: calc(41cqw + var(--along) * 79cqw);
  width: 18cqw;
  max-height: 19cqh;
  border: 0.5cqh solid var(--card);
  border-radius: 1.6cqh;
  rotate: calc(var(--along) * 18deg);
  animation: deal 500ms calc(500ms + var(--along) * 900ms) ease-out backwards;
}

@keyframes deal {
  from {
    transform: translateY(40cqh) rotate(-30deg);
  }
}
</style>
