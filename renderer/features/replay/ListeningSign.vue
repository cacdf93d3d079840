<script setup lang="ts">
import { Mic } from '@lucide/vue'
</script>

<template>
  <p class="listening-sign"><Mic aria-hidden="true" /> Listening, for instant replay</p>
</template>

<style scoped>
.listening-sign {
  position: absolute;
  z-index: 10;
  top: 0;
  left: 50%;
  display: flex;
  align-items: center;
  gap: 0.4em;
  height: 3.2cqh;
  padding-inline: 0.8em;
  border-radius: 0 0 0.5em 0.5em;
  background: #ad1d0a;
  color: white;
  font-size: 2.55cqh;
  font-weight: 700;
  line-height: 1;
  white-space: nowrap;
  translate: -50%;
}

svg {
  width: 1em;
  height: 1em;
}

:global(.dealer-view:has(.listening-sign) .felt .poll-banner) {
  height: auto;
  min-height: 8.2cqh;
  padding-top: 3.2cqh;
}
</style>
