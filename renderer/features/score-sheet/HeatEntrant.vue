<script setup lang="ts">
import { UserX, X } from '@lucide/vue'
import { computed } from 'vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { leaveOut, sideOn, type LineUp } from './line-up'
import { usePad } from './open-pad'
import { linesOf, removePlayer, type PadLine } from './pad'

/** A row's names on a heat's pad, where all that can change is who did not come. */
const props = defineProps<{ lineUp: LineUp; line: PadLine; row: number }>()
const { pad, removed } = usePad()

const side = computed(() => sideOn(props.lineUp, props.line))
</script>

<template>
  <div v-if="side" class="row entrant">
    <IconButton
      v-if="linesOf(pad).length > 2"
      :icon="UserX"
      :label="`Leave out ${side.name}, who did not come`"
      @click="removed = { what: side.name, putBack: leaveOut(pad, row) }"
    />
    <b>
      <bdi>{{ side.name }}</bdi>
    </b>
    <template v-if="side.players.length > 1">
      <span v-for="player in line.members" :key="player.name" class="row hint">
        <bdi>{{ player.name }}</bdi>
        <IconButton
          v-if="line.members.length > 1"
          :icon="X"
          :label="`Leave out ${player.name}, who did not come`"
          @click="removed = { what: player.name, putBack: removePlayer(pad, player) }"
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
