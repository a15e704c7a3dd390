uniform vec4 tone;  // What full shadow writes.

in vec2 vGround;
in vec4 vEnds;
in vec4 vShape;
in vec2 vAxis;
out vec4 pixel;

void main() {
  vec2 sweep = vEnds.zw - vEnds.xy;
  float along = clamp(dot(vGround - vEnds.xy, sweep) / dot(sweep, sweep), 0.0, 1.0);
  float height = mix(vShape.y, vShape.z, along);
  // The higher the caster, the wider and fainter its penumbra.
  float blur = 0.035 + 0.11 * height;
  float gap = length(vGround - vEnds.xy - sweep * along) - vShape.x;
  float thrown = (1.0 - smoothstep(-blur, blur * 1.4, gap)) * 0.75 / (1.0 + 0.7 * height);
  float near = 1.0 - smoothstep(-0.03, 0.05 + 0.12 * min(vShape.x, 0.5), length(vGround - vAxis) - vShape.x);
  float contact = near * near * (1.0 - smoothstep(0.0, 0.1, vShape.y));
  pixel = tone * (1.0 - (1.0 - thrown) * (1.0 - 0.7 * contact)) * vShape.w;
}
