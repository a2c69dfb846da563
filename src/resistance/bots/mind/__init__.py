"""The numbers behind the learned bots. Everything works on batches, so that the code which
decides one move at a table also plays the millions of games that train it.
"""
