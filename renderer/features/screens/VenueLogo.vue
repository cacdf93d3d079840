<script setup lang="ts">
import { ref } from 'vue'
import { useRoom } from '@renderer/link/room'
import icon from '@renderer/ui/icon.svg'

const room = useRoom()
const broken = ref<string | null>(null)
</script>

<template>
  <span v-if="room.screen.logoPath && room.screen.logoPath !== broken" class="plate">
    <img
      :src="room.screen.logoPath"
      alt="The venue’s logo"
      @error="broken = room.screen.logoPath"
    />
  </span>
  <img v-else :src="icon" alt="" class="icon" />
</template>

<style scoped>
.icon,
.plate {
  flex: none;
  height: var(--height);
  filter: drop-shadow(0 calc(var(--height) / 30) calc(var(--height) / 15) rgb(0 0 0 / 35%));
}

/* Most logos are drawn for white paper, and would vanish on the felt. */
.plate {
  padding: calc(var(--height) / 12);
  border-radius: calc(var(--height) / 7);
  background: white;
}

/* The outline keeps a white logo from vanishing in turn. */
.plate img {
  display: block;
  max-width: calc(2.4 * var(--height));
  height: 100%;
  object-fit: contain;
  filter: drop-shadow(0 0 1px rgb(0 0 0 / 45%));
}
</style>
