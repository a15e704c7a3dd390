// For a machine that cannot afford to light each pixel while the board moves.
in vec4 vLit;

out vec4 pixel;

void main() { pixel = vLit; }
