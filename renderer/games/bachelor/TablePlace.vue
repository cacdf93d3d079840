<script setup lang="ts">
import { Heart, Star } from '@lucide/vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { within } from '../people/box'
import PersonCard from '../people/PersonCard.vue'
import TurningCard from '../people/TurningCard.vue'
import type { Place } from './places'

defineProps<{ place: Place; friendship: boolean }>()
</script>

<template>
  <li
    class="place"
    :class="[place.laid?.tone, { filled: place.laid, turned: place.turned }]"
    :style="within(place.box)"
    :data-card="place.laid?.card"
  >
    <p v-if="place.caption" class="caption">
      <PlayerToken v-if="place.laid && place.player" :name="place.player" />
      <b v-if="place.role">{{ place.role }}</b>
      <span>{{ place.caption }}</span>
    </p>
    <PersonCard v-if="place.laid" class="card face" v-bind="place.laid" />
    <p v-else class="card space" :class="{ active: place.active }">
      <PlayerToken :name="place.player ?? ''" />
      {{ place.note }}
    </p>
    <TurningCard v-if="place.turned" class="card reverse">
      <template #emblem>
        <component :is="friendship ? Star : Heart" x="25" y="26" :size="50" />
      </template>
    </TurningCard>
  </li>
</template>

<style scoped>
.place {
  display: grid;
  grid-template: calc(1.5 * var(--text-floor)) minmax(0, 1fr) / minmax(0, 1fr);
  padding-inline: 0.9cqh;
}

.card {
  grid-area: 2 / 1;
}

/* A tab, so that it cannot be read as belonging to the card above. */
.caption {
  --token: 1.1em;

  z-index: 1;
  display: flex;
  align-items: center;
  place-self: end start;
  gap: 0.3em;
  max-width: 94%;
  margin-inline: 3%;
  padding-inline: 0.2em 0.4em;
  border-radius: 0.4em 0.4em 0 0;
  font-size: var(--text-floor);
  font-weight: 600;
  line-height: 1.34;
}

.filled .caption {
  background: var(--felt-muted);
  color: var(--felt);
}

.lit .caption {
  background: var(--attention);
  color: var(--ink);
}

/* With no tab to draw, the name has the whole width. */
.place:not(.filled) .caption {
  justify-self: center;
  max-width: 100%;
  margin-inline: 0;
  padding-inline: 0;
}

span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

b {
  font-weight: 800;
}

.space {
  --token: min(45cqmin, 5em);

  container-type: size;
  display: grid;
  place-content: center;
  place-items: center;
  gap: 0.2em;
  border: 0.3cqh dashed;
  border-radius: 1.4cqh;
  background: var(--felt-raised);
  color: var(--felt-muted);
  text-align: center;
}

.active {
  border-style: solid;
  color: var(--felt-accent);
  font-weight: 700;
}

.filled {
  animation: deal 450ms ease-out;
}

.turned .face {
  visibility: hidden;
  animation: turn-away 160ms ease-in;
}

.reverse {
  color: var(--felt-accent);
  animation: turn-back 200ms 160ms ease-out backwards;
}

@keyframes deal {
  from {
    opacity: 0;
    transform: translate(20cqw, 40cqh) rotate(15deg) scale(0.6);
  }
}

@keyframes turn-away {
  from {
    visibility: visible;
  }

  to {
    visibility: visible;
    transform: perspective(200cqh) rotateY(90deg);
  }
}

@keyframes turn-back {
  from {
    transform: perspective(200cqh) rotateY(-90deg) scaleX(0);
  }
}
</style>
