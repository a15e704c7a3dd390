uniform vec3 light;    // Towards the lamp.
uniform vec3 eye;      // Towards the viewer.
uniform vec2 finish;   // Radius of the hole, which only disks have; gloss.

centroid in vec3 vLocal;
centroid in vec3 vNormal;
in vec4 vColor;
in vec4 vBuild;
out vec4 pixel;

// The shadows that the disk above, or else the peg, casts on this one's top.
float shadeOnTop() {
  vec2 fall = -light.xy / light.z;
  float radius = length(vLocal.xy);
  if (vBuild.y > 0.0) {
    float contact = 1.0 - smoothstep(0.0, vBuild.x * 0.4, radius - vBuild.y);
    float thrown = 1.0 - smoothstep(-0.3, 0.35, (length(vLocal.xy - fall * vBuild.x) - vBuild.y) / vBuild.x);
    return 0.13 * contact * contact + 0.2 * thrown;
  }
  float along = clamp(dot(vLocal.xy, fall) / dot(fall, fall), 0.0, vBuild.z);
  float across = length(vLocal.xy - fall * along);
  return vBuild.z > 0.0 ? 0.17 * (1.0 - smoothstep(finish.x * 0.3, finish.x + along * 0.06, across)) : 0.0;
}

void main() {
  vec3 normal = normalize(vNormal);
  // Walls take a lower lamp than the shadows do, so that they read as round and keep their colour at the front.
  vec3 key = normalize(vec3(light.xy * 1.5 + eye.xy * 0.75, 0.55));
  float top = smoothstep(0.5, 1.0, normal.z);
  vec3 color = vColor.rgb * mix(0.7 + 0.46 * dot(normal, key), 1.0, top);
  color = mix(color, vec3(1.0), top * (0.1 + 0.1 * length(eye.xy) + 0.1 * dot(vLocal.xy, light.xy)));

  float facing = max(dot(normal, normalize(key + eye)), 0.0);
  float sheen = max(dot(normal.xy, normalize(key.xy)), 0.0);
  color += finish.y * (1.0 - top) * (0.3 * pow(facing, 36.0) + 0.11 * pow(sheen, 18.0));

  if (finish.x > 0.0) {
    float radius = length(vLocal.xy);
    float hole = 1.0 - smoothstep(finish.x * 0.9, finish.x * 1.1, radius);
    color *= (1.0 - top * shadeOnTop()) * (1.0 - 0.55 * hole);
  }
  pixel = vec4(color, vColor.a);
}
