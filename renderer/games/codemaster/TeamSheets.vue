<script setup lang="ts">
import type { View } from '@shared/games/codemaster/state'
import { SIDES } from '@shared/games/codemaster/teams'
import FitText from '@renderer/ui/FitText.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import TeamMark from './TeamMark.vue'
import { teamName } from './words'

/** The two teams, large, while they are being arranged. */
defineProps<{ table: View; names: string[] }>()
</script>

<template>
  <div class="sheets" :style="{ '--most': Math.max(...table.teams.map((team) => team.length)) }">
    <section v-for="team in SIDES" :key="team" :aria-label="teamName(team)">
      <h3><TeamMark :team="team" /> {{ teamName(team) }}</h3>
      <p class="order">{{ team === table.opener ? 'Clues first' : 'Guesses first' }}</p>
      <TransitionGroup tag="ul" :style="{ '--enter-from': team === 0 ? '40%' : '-40%' }">
        <li v-for="(seat, place) in table.teams[team]" :key="seat" :class="{ leads: place === 0 }">
          <PlayerToken :name="names[seat] ?? ''" />
          <div>
            <span v-if="place === 0" class="role">Codemaster</span>
            <FitText :text="names[seat] ?? ''" dir="auto" />
          </div>
        </li>
      </TransitionGroup>
    </section>
  </div>
</template>

<style scoped>
.sheets {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 2cqh;
  height: 100%;
}

section {
  display: flex;
  flex-direction: column;
  padding: 2cqh;
  border-radius: 2cqh;
  background: var(--felt-raised);
  text-align: center;
}

h3 {
  font-size: var(--text-l);
  font-weight: 800;
}

.order {
  margin-bottom: 1.6cqh;
  color: var(--felt-muted);
}

ul {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.7cqh;
  min-height: 0;
}

li {
  --lines: 3;
  --token: min(15 * var(--u), 40 * var(--u) / var(--most));

  display: grid;
  flex: 0 1 34cqh;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: center;
  align-items: center;
  gap: 0.4em;
  min-height: 0;
  padding-inline: 0.4em;
  border-radius: 1.2cqh;
  background: var(--felt-raised);
  font-size: clamp(var(--text-s), 28 * var(--u) / var(--most), 9 * var(--u));
  font-weight: 600;
  text-align: start;
}

.leads {
  min-height: 11cqh;
  background: var(--card);
  box-shadow: 0 0 0 1px rgb(14 24 32 / 35%);
  color: var(--ink);
  font-weight: 800;
}

.role {
  display: block;
  font-size: var(--text-floor);
  font-weight: 600;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.v-move,
.v-enter-active {
  transition:
    transform 350ms ease-out,
    opacity 350ms;
}

.v-enter-from {
  opacity: 0;
  transform: translateX(var(--enter-from));
}

.v-leave-active {
  display: none;
}
</style>
