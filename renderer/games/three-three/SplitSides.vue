<script setup lang="ts">
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

/** What lies under a split that has been checked. `asker` waits between the sides for their card. */
defineProps<{ asker?: string }>()
</script>

<template>
  <div class="sides">
    <h3 class="yes">Yes</h3>
    <div class="between">
      <template v-if="asker">
        <p class="score"><b>3</b><span>:</span><b>3</b></p>
        <PlayerToken :name="asker" />
      </template>
    </div>
    <h3 class="no">No</h3>
  </div>
</template>

<style scoped>
.sides {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: 100% / 31.2% minmax(0, 1fr) 31.2%;
}

h3,
b {
  animation: close-in 450ms cubic-bezier(0.3, 1.3, 0.5, 1) backwards;
}

h3 {
  border-radius: 2cqh;
  color: white;
  font-size: 5.4cqh;
  font-weight: 800;
  line-height: 1.35;
  text-align: center;
}

.yes {
  background: #0c7a41;
}

.no {
  background: #b3261e;
}

.yes,
b:first-child {
  --from: -60%;
}

.between {
  --token: calc(17 * var(--u));

  display: grid;
  place-content: center;
  place-items: center;
}

.score {
  display: flex;
  color: var(--felt-accent);
  font-size: calc(27 * var(--u));
  font-weight: 800;
  line-height: 1.1;
}

b {
  font-weight: inherit;
  animation-delay: 250ms;
}

span,
i {
  animation: pop 350ms 400ms cubic-bezier(0.3, 1.6, 0.5, 1) backwards;
}

@keyframes close-in {
  from {
    opacity: 0;
    translate: var(--from, 60%) 0;
  }
}

@keyframes pop {
  from {
    scale: 0;
  }
}
</style>
