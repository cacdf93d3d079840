<script setup lang="ts">
import { UserX, X } from '@lucide/vue'
import { computed } from 'vue'
import type { LiveLine } from '@shared/score-sheets/live-sheet'
import IconButton from '@renderer/ui/IconButton.vue'
import PlayerName from '@renderer/ui/show/PlayerName.vue'
import { useSheet } from './in-hand'
import { leavingOut, sideOn, type LineUp } from './line-up'

/** A line's names on a heat's sheet, where all that can change is who did not come. */
const props = defineProps<{ lineUp: LineUp; line: LiveLine }>()
const { sheet, standing, edit } = useSheet()

const side = computed(() => sideOn(props.lineUp, props.line))
</script>

<template>
  <div v-if="side" class="row entrant">
    <IconButton
      v-if="standing.lines.length > 2"
      :icon="UserX"
      :label="`Leave out ${side.name}, who did not come`"
      @click="edit(...leavingOut(sheet, line))"
    />
    <b>
      <PlayerName :name="side.name" />
    </b>
    <span v-if="side.entrant === lineUp.sides[0]?.entrant" class="hint">starts</span>
    <template v-if="side.players.length > 1">
      <span v-for="{ key, name } in line.members" :key="key" class="row hint">
        <bdi>{{ name }}</bdi>
        <IconButton
          v-if="line.members.length > 1"
          :icon="X"
          :label="`Leave out ${name}, who did not come`"
          @click="edit({ type: 'player', key, off: true })"
        />
      </span>
    </template>
  </div>
</template>

<style scoped>
.entrant {
  flex-wrap: wrap;
  gap: 0 0.6rem;
  padding-block: 0.1rem;
}

.entrant .icon-button {
  width: 1.75rem;
  height: 1.75rem;
}

.hint {
  gap: 0;
}

.hint .icon-button {
  background: none;
}
</style>
