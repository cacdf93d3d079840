<script setup lang="ts">
import TabletCall from '@renderer/features/calls/TabletCall.vue'
import { useShownDecision } from '@renderer/features/decisions/shown'
import { clockInWords, useTableClock } from '@renderer/features/extra-time/table-clock'
import { useRoom } from '@renderer/link/room'

/** Keeps the table's time, its call and its close calls above whatever else a tablet shows. */
const room = useRoom()
const clock = useTableClock(() => room.table?.id)
const decision = useShownDecision()
</script>

<template>
  <div class="tablet-frame">
    <aside v-if="room.tableCall" aria-label="The referee">
      <div class="bar row">
        <p v-if="clock" role="timer" :class="clock.state">{{ clockInWords(clock) }}</p>
        <TabletCall />
      </div>
      <p v-if="decision" class="decision" role="status">
        {{ decision.subject }} <strong>{{ decision.outcome }}</strong>
      </p>
    </aside>
    <slot />
  </div>
</template>

<style scoped>
.tablet-frame {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.tablet-frame > :deep(main) {
  flex: 1;
  height: auto;
  min-height: 0;
}

.bar {
  flex-wrap: wrap;
  justify-content: end;
  padding: 0.3rem 0.8rem;
}

[role='timer'] {
  margin-inline-end: auto;
  font-size: 1.4rem;
  font-variant-numeric: tabular-nums;
  font-weight: 700;
}

.over {
  color: var(--danger);
}

.decision {
  padding: 0.4rem 0.8rem;
  background: var(--card);
  color: var(--ink);
  font-size: 1.1rem;
  text-align: center;
  overflow-wrap: anywhere;
}

strong {
  display: block;
  font-size: 2rem;
  line-height: 1.15;
}
</style>
