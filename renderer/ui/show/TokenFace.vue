<script setup lang="ts">
import type { Component } from 'vue'
import {
  Anchor,
  Cat,
  Cherry,
  Coffee,
  Fish,
  Flame,
  Ghost,
  Heart,
  Leaf,
  Moon,
  Music,
  Rabbit,
  Rocket,
  Sailboat,
  Star,
  Sun,
  Umbrella,
  Zap,
} from '@lucide/vue'
import { isEmblem, lettersOf, type Emblem } from '@shared/seating/player-tokens'
import type { TeamColour } from '@shared/seating/team-names'
import { PAINTS } from './paints'

const DRAWINGS: Record<Emblem, Component> = {
  flame: Flame,
  anchor: Anchor,
  leaf: Leaf,
  sun: Sun,
  rocket: Rocket,
  fish: Fish,
  heart: Heart,
  moon: Moon,
  cat: Cat,
  ghost: Ghost,
  coffee: Coffee,
  umbrella: Umbrella,
  lightning: Zap,
  sailboat: Sailboat,
  star: Star,
  music: Music,
  rabbit: Rabbit,
  cherry: Cherry,
}

/** A team's is `square`, so that it is never taken for a player's. */
defineProps<{ colour: TeamColour; mark: string; square?: boolean }>()
</script>

<template>
  <i
    class="token"
    :class="{ square, pair: lettersOf(mark).length > 1 }"
    aria-hidden="true"
    :data-token="`${colour} ${mark}`"
    :data-letters="isEmblem(mark) ? undefined : mark"
    :style="PAINTS[colour]"
  >
    <component :is="DRAWINGS[mark]" v-if="isEmblem(mark)" :stroke-width="2.6" />
  </i>
</template>

<style scoped>
/* The rim is in the mark's colour, so that either it or the face stands out from any ground. */
.token {
  --across: var(--token, 1.5em);

  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  width: var(--across);
  height: var(--across);
  border-radius: 50%;
  box-shadow: inset 0 0 0 max(1px, var(--across) * 0.05);
  font-style: normal;
  font-weight: 800;
  letter-spacing: 0;
  line-height: 1;
  text-shadow: none;
  text-transform: none;
  vertical-align: middle;
  white-space: nowrap;
  print-color-adjust: exact;
}

.square {
  border-radius: 26%;
}

[data-letters]::before {
  content: attr(data-letters);
  font-size: calc(var(--across) * 0.62);
}

.pair::before {
  font-size: calc(var(--across) * 0.45);
  letter-spacing: -0.04em;
}

.token > svg {
  width: 62%;
  height: 62%;
}
</style>
