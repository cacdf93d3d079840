<script setup lang="ts">
import type { Component } from 'vue'
import { Flame, Gavel, Rocket, TrendingUp, Trophy, Zap } from '@lucide/vue'
import type { AwardKind } from '@shared/league/awards'
import FitText from '@renderer/ui/FitText.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { PAINTS } from '@renderer/ui/show/paints'
import type { Card } from './cards'

const EMBLEMS: Record<AwardKind, Component> = {
  wins: Trophy,
  streak: Flame,
  challenges: Zap,
  comeback: Rocket,
  climb: TrendingUp,
  fines: Gavel,
}

defineProps<{ card: Card }>()
</script>

<template>
  <article
    class="name-card"
    :class="{ award: card.award, quiet: card.quiet }"
    :aria-label="card.title"
  >
    <header :style="card.colour && PAINTS[card.colour]">
      <component :is="EMBLEMS[card.award]" v-if="card.award" class="emblem" />
      <div class="grow">
        <h3><FitText :text="card.title" /></h3>
        <p v-if="card.note" class="note"><FitText :text="card.note" /></p>
      </div>
    </header>
    <ol>
      <li
        v-for="({ name, place, score, won, ruled, role }, index) in card.lines"
        :key="index"
        :class="{ won, ruled }"
      >
        <span v-if="place !== undefined" class="place">{{ place }}</span>
        <PlayerToken v-if="!role" :name="name" />
        <span class="grow"><FitText :text="name" /></span>
        <span v-if="score">{{ score }}</span>
      </li>
    </ol>
  </article>
</template>

<style scoped>
.name-card {
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border-radius: 0.5em;
  background: var(--card);
  box-shadow: 0 0.6cqh 1.6cqh rgb(0 0 0 / 25%);
  color: var(--ink);
}

header {
  display: flex;
  align-items: center;
  gap: 0.6em;
  padding: 0.2em 0.7em;
  background: var(--attention);
}

.quiet header {
  background: #dcd5c3;
}

h3,
li {
  display: flex;
  align-items: center;
  gap: 0.4em;
  min-height: var(--line-height);
  font-size: 1em;
}

h3,
.won {
  font-weight: 800;
}

.note {
  margin-top: -0.1em;
  padding-bottom: 0.1em;
  font-size: 0.82em;
  font-weight: 600;
}

ol {
  padding: 0.35em 0.7em;
}

.ruled {
  box-shadow: 0 -2px rgb(14 24 32 / 25%);
}

.place {
  flex: none;
  min-width: 1.3em;
  border-radius: 0.65em;
  line-height: 1.3;
  text-align: center;
}

.won .place:not(:empty) {
  background: var(--ink);
  color: var(--attention);
}

.award:first-child {
  margin-top: auto;
}

.award:last-child {
  margin-bottom: auto;
}

.emblem {
  flex: none;
  width: 2em;
  height: 2em;
  padding: 0.38em;
  border-radius: 50%;
  background: var(--ink);
  color: var(--attention);
}
</style>
