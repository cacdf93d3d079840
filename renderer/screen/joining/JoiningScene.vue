<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import FitText from '@renderer/ui/FitText.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import BigMessage from '@renderer/table/screen/BigMessage.vue'
import VenueLogo from '@renderer/features/screens/VenueLogo.vue'
import BuntingLine from '../BuntingLine.vue'
import JoiningSteps from './JoiningSteps.vue'
import JoiningWays from './JoiningWays.vue'

const NAMES_SHOWN = 7

const room = useRoom()
const joining = computed(() => room.screen.joining)
const names = computed(() => joining.value?.names ?? [])
</script>

<template>
  <div class="joining">
    <template v-if="joining">
      <BuntingLine />
      <header>
        <VenueLogo class="logo" />
        <div>
          <p class="venue"><FitText :text="room.settings.venueName || 'Close Call'" /></p>
          <h2>{{ joining.forCards ? 'Make your own card' : 'Join with your phone' }}</h2>
        </div>
      </header>
      <JoiningSteps v-if="room.wifi" :wifi="room.wifi" :joining="joining" />
      <JoiningWays v-else :joining="joining" />
      <ul aria-label="Who has joined">
        <li v-for="name in names.slice(0, NAMES_SHOWN)" :key="name">
          <PlayerToken :name="name" /><FitText :text="name" />
        </li>
        <li v-if="names.length > NAMES_SHOWN" class="more">
          and {{ names.length - NAMES_SHOWN }} more
        </li>
        <li
          v-for="seat in Math.max(0, NAMES_SHOWN + 1 - names.length)"
          :key="seat"
          class="free"
          aria-hidden="true"
        />
      </ul>
    </template>
    <BigMessage v-else headline="One moment" detail="Phones cannot join just now" />
  </div>
</template>

<style scoped>
.joining {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: calc(2 * var(--u));
  padding-top: 3cqh;
}

.joining > :not(.bunting) {
  width: min(92cqw, 160cqh);
}

header {
  display: flex;
  align-items: center;
  gap: calc(4 * var(--u));
}

header div {
  flex: 1;
  min-width: 0;
}

.logo {
  --height: calc(11 * var(--u));
}

.venue {
  color: var(--felt-accent);
  font-weight: 700;
}

h2 {
  font-size: var(--text-l);
  font-weight: 800;
}

/* It has its height from the start, so that the code keeps still under the cameras. */
ul {
  display: grid;
  grid-template: repeat(2, calc(2.6 * var(--text-floor))) / repeat(4, minmax(0, 1fr));
  gap: var(--u);
}

li {
  --token: calc(5.2 * var(--u));

  display: flex;
  align-items: center;
  gap: var(--u);
  padding-inline: 0.7cqh 1.4cqh;
  border-radius: 3.4cqh;
  background: var(--card);
  color: var(--ink);
  font-size: var(--text-m);
  font-weight: 700;
  animation: join 450ms cubic-bezier(0.3, 1.7, 0.5, 1);
}

.more {
  justify-content: center;
  background: var(--attention);
}

.free {
  border: 0.3cqh dashed var(--felt-faint);
  background: none;
  animation: none;
}

@keyframes join {
  from {
    transform: scale(0.2) rotate(-12deg);
  }
}
</style>
