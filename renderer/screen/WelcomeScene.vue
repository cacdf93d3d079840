<script setup lang="ts">
import { useRoom } from '../link/room'
import BigMessage from '@renderer/table/screen/BigMessage.vue'
import VenueLogo from '@renderer/features/screens/VenueLogo.vue'

const room = useRoom()
</script>

<template>
  <div class="welcome">
    <VenueLogo class="logo" />
    <BigMessage
      :headline="room.settings.venueName || 'Close Call'"
      detail="Pull up a chair, and give the referee your name"
    />
  </div>
</template>

<style scoped>
.welcome {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 3cqh;
  height: 100%;
}

.logo {
  --height: calc(30 * var(--u));
}
</style>
