<script setup lang="ts">
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import TurningCard from '../people/TurningCard.vue'

/** The Keeper, with the friend face down beside them once there is one. */
defineProps<{ name: string; hasPicked: boolean }>()
</script>

<template>
  <div class="keeper">
    <PlayerToken :name="name" />
    <p>
      Keeper
      <b class="clipped" dir="auto">{{ name }}</b>
    </p>
    <div class="friend"><TurningCard v-if="hasPicked" /></div>
  </div>
</template>

<style scoped>
.keeper {
  --token: 2.8em;

  display: grid;
  grid-template-columns: auto minmax(0, 1fr) 3.8em;
  align-items: center;
  gap: 0.6em;
  color: var(--felt-muted);
}

b {
  display: block;
  color: var(--felt-text);
  font-size: 1.3em;
}

.friend {
  height: 5em;
  rotate: 5deg;
}
</style>
